"""Crediting outages to a game's clocks, so that no player is charged for time when the service was down."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from landlord import v1

from ..state.game import Game
from .move import Move
from .waits import MILLISECOND


class Outage(NamedTuple):
    """A stretch of time during which the service, or a part of it, was down."""

    start: datetime
    end: datetime
    market_only: bool = False
    """Play went on, but nobody could bid or answer an offer."""
    computers_only: bool = False
    """Play went on, but for the games that waited for a computer's seat."""


def excuse(move: Move, outages: Sequence[Outage]) -> None:
    """Add the outages since the game's last move to its clocks. Passing the same outage again adds nothing."""
    game = move.game
    if not outages or game.pause:
        return
    if not waits_for_a_computer(game):
        outages = [outage for outage in outages if not outage.computers_only]
    whole = [outage for outage in outages if not outage.market_only]
    lost_ms = _span_ms(whole, game.at, move.now)
    market_lost_ms = _span_ms(outages, game.market_at, move.now) - _span_ms(whole, game.market_at, move.now)

    timed: list[v1.Wait | v1.Offer | v1.Poll] = [*game.waits, *game.offers, *game.polls]
    if lost_ms and (game.ends_at or any(clock.deadline for clock in timed)):
        move.emit(v1.ClocksExtended(by_ms=lost_ms))
    # Under `secret_deals` it must not show whether an offer is open.
    offers_run = game.rules.decide_clock_s and (game.offers or game.rules.secret_deals)
    if market_lost_ms > 0 and (offers_run or (game.auction and game.rules.bid_clock_s)):
        move.emit(v1.ClocksExtended(by_ms=market_lost_ms, market_only=True))


def waits_for_a_computer(game: Game) -> bool:
    """Whether the game waits for a computer's own seat.

    A stand-in does not count: if it is down, the absent person's clock plays the seat.
    """
    return any(game.seats[wait.seat].bot for wait in game.waits)


def _span_ms(outages: Iterable[Outage], since: datetime, until: datetime) -> int:
    """How much of a stretch of time the outages cover. They may overlap."""
    covered = timedelta()
    for outage in sorted(outages):
        start, end = max(outage.start, since), min(outage.end, until)
        if end > start:
            covered, since = covered + (end - start), end
    return covered // MILLISECOND
