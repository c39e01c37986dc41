"""In-memory timers for the deadlines that are near. Every deadline is in its game's row, so a timer may be lost."""

from datetime import datetime, timedelta

from landlord import rules
from landlord.runtime.bus.client import Bus
from landlord.runtime.clock import clock

from .outages import Outages
from .store import Store

# Two sweeps, so that a deadline has its timer before it is due.
_HORIZON = timedelta(seconds=2)
_GAMES_PER_SWEEP = 5000


class Timers:
    """Each game's next deadline, if it is within a few seconds."""

    def __init__(self, bus: Bus, store: Store, outages: Outages) -> None:
        self._bus = bus
        self._store = store
        self._outages = outages
        self._due_at: dict[str, datetime] = {}

    def set(self, game_id: str, due: rules.Due) -> None:
        """Set a game's timer to its earliest deadline, or clear it if none is near."""
        due_at = due.table
        if due.market and self._outages.market_is_open:
            due_at = min(due.market, due_at or due.market)
        if due_at and due_at <= clock.now() + _HORIZON:
            self._due_at[game_id] = due_at
        else:
            self.clear(game_id)

    def clear(self, game_id: str) -> None:
        """Remove a game's timer."""
        self._due_at.pop(game_id, None)

    def expired(self, now: datetime) -> list[str]:
        """Return the games whose timers have run out."""
        return [game_id for game_id, due_at in self._due_at.items() if due_at <= now]

    async def sweep(self) -> None:
        """Set timers for the games in this replica's partitions, whichever replica made their last moves."""
        if not self._outages.players_can_move:
            return
        horizon = clock.now() + _HORIZON
        by = rules.Due(table=horizon, market=horizon if self._outages.market_is_open else None)
        for game_id, due in (await self._store.due(self._bus.share(), by, _GAMES_PER_SWEEP)).items():
            self.set(game_id, due)
