"""Timeouts: acts on the game clocks that run out. Those of bids and offers are handed to trading."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime

from prometheus_client import Histogram

from landlord import rules, v1
from landlord.rules.engine.outages import waits_for_a_computer
from landlord.runtime import logs, operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.clock import clock
from landlord.runtime.logs import log
from landlord.runtime.metrics import LATENCY_BUCKETS_S
from landlord.runtime.problems import GameSetAsideError, is_outage
from landlord.v1.bus import GameRequest

from .moves import Moves
from .outages import Outages
from .timers import Timers

TICK_S = 0.025
# After an outage every game is due at once, and players' moves must not queue behind them all.
_GAMES_AT_ONCE = 64

_LATENESS = Histogram(
    "landlord_clock_lateness_seconds", "From a deadline until it is acted on.", ["clock"], buckets=LATENCY_BUCKETS_S
)
_TABLE_LATENESS, _MARKET_LATENESS = _LATENESS.labels("table"), _LATENESS.labels("market")


class Clocks:
    """Makes the moves that the rules prescribe when a deadline passes."""

    def __init__(self, bus: Bus, moves: Moves, outages: Outages, timers: Timers) -> None:
        self._bus = bus
        self._moves = moves
        self._outages = outages
        self._timers = timers
        self._running = _TasksByGame()
        # Kept apart, so that a slow trading service holds up no other clock.
        self._with_trading = _TasksByGame()

    async def tick(self) -> None:
        """Start a task for each game whose timer has expired, unless an outage keeps players from moving."""
        expired = [game_id for game_id in self._timers.expired(clock.now()) if game_id not in self._running]
        if not (games := expired[: _GAMES_AT_ONCE - len(self._running)]):
            return
        for game_id in games:
            self._timers.clear(game_id)
        # Silence takes seconds to notice. An answer after the deadline shows that the player could have been heard.
        await self._outages.check()
        if self._outages.players_can_move:
            for game_id in games:
                self._running.start(game_id, self._run)

    async def _run(self, game_id: str) -> None:
        market_late_s = None

        def act(game: rules.Game, now: datetime, outages: Sequence[rules.Outage]) -> list[v1.Record]:
            nonlocal market_late_s
            if not self._outages.bots_can_move and waits_for_a_computer(game):
                return []
            table_due_at = rules.due(game).table
            try:
                records = rules.run_clocks(game, now, outages)
            except rules.Refusal as refusal:
                raise RuntimeError(f"The rules refuse their own move: {refusal.code}.") from refusal
            if table_due_at and any(record.by is v1.Actor.CLOCK for record in records):
                _TABLE_LATENESS.observe((now - table_due_at).total_seconds())
            market_due_at = rules.due(game).market
            market_late_s = (now - market_due_at).total_seconds() if market_due_at and market_due_at <= now else None
            return records

        await self._moves.make(game_id, act)
        if market_late_s is not None and self._outages.market_is_open and game_id not in self._with_trading:
            _MARKET_LATENESS.observe(market_late_s)
            self._with_trading.start(game_id, self._hand_to_trading)

    async def _hand_to_trading(self, game_id: str) -> None:
        await self._bus.call(operations.RUN_MARKET_CLOCKS, GameRequest(game_id=game_id))


class _TasksByGame(dict[str, asyncio.Task[None]]):
    """Background tasks, by game. A game whose task fails stays due, and the timers' sweep brings it back."""

    def start(self, game_id: str, work: Callable[[str], Awaitable[None]]) -> None:
        """Run `work` on a game in the background."""
        self[game_id] = asyncio.create_task(self._run(game_id, work))

    async def _run(self, game_id: str, work: Callable[[str], Awaitable[None]]) -> None:
        logs.request_id.set(logs.request_id.get() or logs.new_request_id())
        try:
            await work(game_id)
        except Exception as error:
            if is_outage(error) or isinstance(error, GameSetAsideError):
                log.warning("a clock must wait", game=game_id, error=str(error))
            else:
                log.error("a clock failed", game=game_id, exc_info=error)
        finally:
            del self[game_id]
