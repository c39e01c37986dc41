"""What each kind of square does to the seat that lands on it."""

from landlord import v1

from ..engine.move import Move
from ..engine.steps import Landing
from . import buying, cards, rent


def land(move: Move, landing: Landing) -> None:
    """Resolve the square that a seat has landed on."""
    game, seat = move.game, landing.seat
    square = game.board.squares[game.seats[seat].position]
    if title := game.titles.get(square.square):
        if title.owner is None:
            buying.offer_for_sale(move, seat, square.square)
        else:
            rent.visit(move, landing, game.deed(square.square))
    elif square.tax:
        move.book.charge_fee(move, seat, square.tax, v1.Reason.TAX)
    elif square.kind in (v1.SquareKind.CHANCE, v1.SquareKind.CHEST) and game.rules.cards:
        cards.draw(move, seat, v1.Deck(square.kind))
    elif square.kind is v1.SquareKind.GO_TO_JAIL:
        move.book.go_to_jail(move, seat)
    elif square.kind is v1.SquareKind.FREE_PARKING:
        move.book.park(move, seat)
