"""Rent: what a deed earns, and who owes it."""

from landlord import v1

from ..engine.move import Move
from ..engine.steps import Landing
from ..state.accounts import account
from ..state.board import Deed
from ..state.game import Game
from .debt import charge
from .deeds import owner_of

AVERAGE_ROLL = 7


def rent_of(game: Game, deed: Deed, roll: int = AVERAGE_ROLL) -> int:
    """The rent of an owned deed, were it not mortgaged. Mortgaged deeds of its group count as owned."""
    if buildings := game.titles[deed.square].buildings:
        return deed.rents[buildings]
    held = game.held_in_group(owner_of(game, deed.square), deed)
    if deed.is_street:
        return deed.rents[0] * (2 if held == len(deed.group) else 1)
    return deed.rents[held - 1] * (roll if deed.kind is v1.SquareKind.UTILITY else 1)


def earns_rent(game: Game, square: int) -> bool:
    """Whether a deed charges rent now: it is owned and unmortgaged, and jail does not bar its owner."""
    title = game.titles[square]
    if title.owner is None or title.mortgaged:
        return False
    return game.rules.rent_in_jail or not game.seats[title.owner].in_jail


def owes_rent(game: Game, seat: int, square: int) -> bool:
    """Whether this seat would owe rent on a deed, immunity aside."""
    return earns_rent(game, square) and game.titles[square].owner not in game.book.side(game, seat)


def visit(move: Move, landing: Landing, deed: Deed) -> None:
    """Resolve a landing on an owned deed: use an immunity, or let the rent fall due."""
    game, seat = move.game, landing.seat
    if owes_rent(game, seat, deed.square) and not (game.immunities and _use_immunity(move, seat, deed.square)):
        amount = rent_for(move, landing, deed)
        due = v1.Claim(owner=owner_of(game, deed.square), lander=seat, square=deed.square, amount=amount)
        move.book.rent_falls_due(move, due)


def rent_for(move: Move, landing: Landing, deed: Deed) -> int:
    """Return the rent for one landing. A card may multiply it, or call for a fresh throw."""
    if landing.fresh_throw_times:
        return landing.fresh_throw_times * sum(move.throw(landing.seat, v1.Throw.UTILITY))
    return landing.rent_times * rent_of(move.game, deed, move.game.roll_total)


def collect(move: Move, due: v1.Claim) -> None:
    """Charge the lander the rent, which may open a debt."""
    charge(move, due.lander, account(due.owner), due.amount, v1.Reason.RENT, due.square)


def _use_immunity(move: Move, seat: int, square: int) -> bool:
    held = [immunity for immunity in move.game.immunities if (immunity.seat, immunity.square) == (seat, square)]
    if not held:
        return False
    # Public immunities are used first, so that a secret one stays hidden for as long as it can.
    used = min(held, key=lambda immunity: immunity.secret)
    left = None if used.secret else used.landings - 1
    move.emit(v1.ImmunityUsed(seat=seat, square=square, secret=used.secret, landings=left))
    return True
