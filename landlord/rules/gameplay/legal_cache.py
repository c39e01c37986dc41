"""A cache of what a seat may build, sell, mortgage and lift, which is most of `legal` and seldom changes.

The rules' answers are kept in `Game.memo`, which most events clear. Of the things that can change without clearing it,
those rules read only four: whose turn it is and who is still bidding (both in the key), the seat's cash (an entry holds
for a range), and whether a choice is open (the cache is then bypassed).

`Foreclosure.veto` also reads the agenda, for a lender's pick. That needs no key of its own: while a pick is on the
agenda, either it is the open choice, or a debt or an auction is open ahead of it.
"""

from functools import lru_cache
from sys import maxsize

from msgspec import Struct

from landlord import v1
from landlord.errors import Refusal

from ..state.game import Game
from .legal_candidates import DeedWork, deed_work
from .play import Caller, plan_for


class _CacheEntry(Struct, frozen=True, gc=False):
    commands: tuple[v1.LegalCommand, ...] = ()
    min_cash: int = 0
    """With less, one of the commands would be out of reach."""
    max_cash: int = maxsize
    """With more, another might come within reach."""


_NOTHING = _CacheEntry()


def legal_deed_work(game: Game, seat: int, caller: Caller) -> tuple[v1.LegalCommand, ...]:
    """Return the seat's legal commands to build, sell, mortgage and lift, from the cache if it can."""
    # In a pause the answers depend on who asks. A choice is open alone, so it is the first of the waits.
    if game.pause or (game.waits and game.waits[0].choice):
        return _ask(game, seat, caller).commands
    circumstances = seat, game.turn == seat, game.auction and seat in game.auction.bidders
    known: _CacheEntry | None = game.memo.get(circumstances)
    if not known or not known.min_cash <= game.seats[seat].cash <= known.max_cash:
        known = game.memo[circumstances] = _ask(game, seat, caller)
    return known.commands


def _ask(game: Game, seat: int, caller: Caller) -> _CacheEntry:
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
    return _CacheEntry(tuple(commands), min_cash, max_cash)


@lru_cache(maxsize=8192)
def _shared(seat: int, kind: type[DeedWork], square: int, label: str, cost: int) -> v1.LegalCommand:
    """Intern a command. All games draw on the same few thousand, so a memo holds little more than pointers."""
    return v1.LegalCommand(seat=seat, action=kind(square=square), label=label, cost=cost)
