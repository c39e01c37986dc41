"""What a seat may build, sell, mortgage and lift: most of `legal`, and the same from one move to the next.

So the rules' answers are kept in the game's memo. Of all that may change while the memo stands, those rules read
only whose turn it is, who is still bidding, whether a choice is open, and the seat's cash.
Foreclosure's veto also reads the agenda, but its pick is either the open choice or behind a debt or an auction.
"""

from functools import lru_cache
from sys import maxsize

from msgspec import Struct

from landlord import v1
from landlord.errors import Refusal

from ..state.game import Game
from .legal_candidates import DeedWork, deed_work
from .play import Caller, plan_for


class _Answers(Struct, frozen=True, gc=False):
    commands: tuple[v1.LegalCommand, ...] = ()
    min_cash: int = 0
    """With less, one of the commands would be out of reach."""
    max_cash: int = maxsize
    """With more, another might come within reach."""


_NOTHING = _Answers()


def legal_deed_work(game: Game, seat: int, caller: Caller) -> tuple[v1.LegalCommand, ...]:
    # In a pause the answers depend on who asks. A choice is open alone, so it is the first of the waits.
    if game.pause or (game.waits and game.waits[0].choice):
        return _ask(game, seat, caller).commands
    circumstances = seat, game.turn == seat, game.auction and seat in game.auction.bidders
    known: _Answers | None = game.memo.get(circumstances)
    if not known or not known.min_cash <= game.seats[seat].cash <= known.max_cash:
        known = game.memo[circumstances] = _ask(game, seat, caller)
    return known.commands


def _ask(game: Game, seat: int, caller: Caller) -> _Answers:
    if not (actions := deed_work(game, seat)):
        return _NOTHING
    commands, min_cash, max_cash = [], 0, maxsize
    for action in actions:
        try:
            plan = plan_for(game, caller, action)
        except Refusal as refusal:
            if refusal.code == "not_enough_cash":
                max_cash = game.seats[seat].cash
            continue
        if (cost := plan.price()) > min_cash:
            min_cash = cost
        commands.append(_shared(seat, type(action), action.square, plan.label, cost))
    return _Answers(tuple(commands), min_cash, max_cash)


@lru_cache(maxsize=8192)
def _shared(seat: int, kind: type[DeedWork], square: int, label: str, cost: int) -> v1.LegalCommand:
    """All games draw on the same few thousand commands, so a memo holds little more than pointers."""
    return v1.LegalCommand(seat=seat, action=kind(square=square), label=label, cost=cost)
