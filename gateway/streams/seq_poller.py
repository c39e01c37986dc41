"""Polls the board service for games' last `seq`, in batches. A call for each game would cost as much as its moves."""

import asyncio
from contextlib import suppress

from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.v1.bus import GameIds

_BATCH_WINDOW_S = 0.1
_GAMES_PER_CALL = 2000


class SeqPoller:
    """Coalesces the lookups made within a short window into one call."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._game_ids: list[str] = []
        self._call: asyncio.Task[dict[str, int]] | None = None

    async def seq_of(self, game_id: str) -> int | None:
        """Return a game's last `seq`, or None if the board service does not give it."""
        if self._call is None or len(self._game_ids) >= _GAMES_PER_CALL:
            self._game_ids = []
            self._call = asyncio.create_task(self._fetch_batch(self._game_ids))
        self._game_ids.append(game_id)
        return (await asyncio.shield(self._call)).get(game_id)

    async def _fetch_batch(self, game_ids: list[str]) -> dict[str, int]:
        await asyncio.sleep(_BATCH_WINDOW_S)
        if game_ids is self._game_ids:
            self._call = None
        with suppress(ProblemError):
            found = await self._bus.call(operations.GET_SEQS, GameIds(game_ids=game_ids))
            return {each.game_id: each.seq for each in found.marks}
        return {}
