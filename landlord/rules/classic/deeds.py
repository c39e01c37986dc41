"""Deeds changing hands, and who may manage them when."""

from landlord import errors, v1

from ..engine.move import Move
from ..state.accounts import BANK
from ..state.board import Deed
from ..state.game import Game
from .debt import charge
from .void_offers import void_offers


def transfer(move: Move, square: int, owner: int | None, reason: v1.Reason, mortgaged: bool) -> None:
    """Change a deed's owner, and void the offers that hold it."""
    previous = move.game.titles[square].owner
    move.emit(
        v1.DeedTransferred(square=square, owner=owner, previous_owner=previous, mortgaged=mortgaged, reason=reason)
    )
    void_offers_on(move, square)


def void_offers_on(move: Move, square: int) -> None:
    """Void every open offer that gives or takes this deed."""
    if move.game.offers:
        void_offers(move, lambda offer: square in offer.give.deeds or square in offer.take.deeds)


def hand_over(move: Move, squares: list[int], heir: int, reason: v1.Reason) -> list[int]:
    """Pass deeds on as they stand, and return those that were mortgaged."""
    mortgaged = [square for square in squares if move.game.titles[square].mortgaged]
    for square in squares:
        move.book.transfer(move, square, heir, reason, mortgaged=square in mortgaged)
    return mortgaged


def charge_transfer_fee(move: Move, seat: int, mortgaged: list[int]) -> None:
    """Charge a seat the interest on the mortgaged deeds that it has received, as `transfer_fee` says."""
    game = move.game
    if game.rules.transfer_fee is v1.TransferFee.NONE:
        return
    charge(move, seat, BANK, sum(game.deed(square).interest for square in mortgaged), v1.Reason.TRANSFER_FEE)
    if game.rules.transfer_fee is v1.TransferFee.TOWARD_LIFT:
        for square in mortgaged:
            move.emit(v1.LiftDiscounted(square=square))


def require_control(game: Game, seat: int, square: int) -> Deed:
    """Return a deed of the seat or its partner. Raises a `Refusal` for any other square."""
    deed = game.deed(square)
    if game.titles[square].owner not in game.book.side(game, seat):
        raise errors.NOT_YOUR_DEED(seat=seat, deed=deed.name)
    return deed


def owner_of(game: Game, square: int) -> int:
    """Return the owner of a deed that is known to have one."""
    owner = game.titles[square].owner
    assert owner is not None
    return owner


def may_manage(game: Game, seat: int) -> bool:
    """Whether `manage_when` lets a seat build, mortgage and lift on this turn."""
    return game.turn == seat or game.rules.manage_when is v1.When.ANY_TIME


def require_time_to_manage(game: Game, seat: int) -> None:
    """Raise a `Refusal` unless the seat may manage its deeds on this turn."""
    if not may_manage(game, seat):
        raise errors.NOT_YOUR_TURN_FOR_DEEDS(seat=seat)


def has_just_received(game: Game, seat: int, square: int) -> bool:
    """Whether a seat has been given this deed, mortgaged, since the last roll. It may then lift it on any turn."""
    title = game.titles.get(square)
    return title is not None and title.just_received and title.owner == seat


def require_time_to_spend(game: Game, seat: int, *, on_any_turn: bool = False) -> None:
    """Raise a `Refusal` if a seat may not build or lift now: out of turn, or in an auction, a debt or a choice."""
    if not on_any_turn:
        require_time_to_manage(game, seat)
    if game.auction:
        raise errors.AUCTION_OPEN_FOR_DEEDS()
    if game.debts:
        raise errors.DEBT_OPEN_FOR_DEEDS()
    for wait in game.waits:
        if wait.choice:
            raise errors.CHOICE_OPEN()
