"""Asking the board how far games have come, many in one call. A call for each would cost as much as their moves."""

import asyncio
from contextlib import suppress

from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.v1.bus import GameIds

_GATHER_S = 0.1
_GAMES_PER_CALL = 2000


class SeqPoller:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._game_ids: list[str] = []
        self._call: asyncio.Task[dict[str, int]] | None = None

    async def seq_of(self, game_id: str) -> int | None:
        """None if the board does not say."""
        if self._call is None or len(self._game_ids) >= _GAMES_PER_CALL:
            self._game_ids = []
            self._call = asyncio.create_task(self._ask_soon(self._game_ids))
        self._game_ids.append(game_id)
        return (await asyncio.shield(self._call)).get(game_id)

    async def _ask_soon(self, game_ids: list[str]) -> dict[str, int]:
        await asyncio.sleep(_GATHER_S)
        if game_ids is self._game_ids:
            self._call = None
        with suppress(ProblemError):
            found = await self._bus.call(operations.GET_SEQS, GameIds(game_ids=game_ids))
            return {mark.game_id: mark.seq for mark in found.marks}
        return {}
