"""Wake-up calls to the bots service. The game's row also says when a bot has to move, so any of them may be lost."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.clock import clock
from landlord.v1.bus import GameRequest

from .store import Store

# Time for a replica of bots that is already at the game to make the move.
_GRACE = timedelta(seconds=1)
_GAMES_PER_SWEEP = 1000


class BotNotifier:
    """Tells the bots service of the games in which a bot has to move."""

    def __init__(self, bus: Bus, store: Store) -> None:
        self._bus = bus
        self._store = store
        self._calls: set[asyncio.Task[None]] = set()

    def wake(self, game_id: str) -> None:
        """Call the bots service in the background, so that no person's reply waits for it."""
        if self._bus.replicas("bots"):
            call = asyncio.create_task(self._call(game_id))
            self._calls.add(call)
            call.add_done_callback(self._calls.discard)

    async def sweep(self, grace: timedelta = _GRACE) -> None:
        """Wake the games in this replica's partitions whose bot is overdue by more than `grace`."""
        if self._bus.replicas("bots"):
            for game_id in await self._store.games_awaiting_bots(
                self._bus.share(), clock.now() - grace, _GAMES_PER_SWEEP
            ):
                self.wake(game_id)

    async def _call(self, game_id: str) -> None:
        # The bus has logged it, and the sweep tries again.
        with suppress(ProblemError):
            await self._bus.call(operations.WAKE_BOTS, GameRequest(game_id=game_id))
