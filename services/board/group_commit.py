"""Group commit: while one statement is on its way, the moves of other games gather for the next."""

import asyncio
import time

from prometheus_client import Histogram

from landlord.runtime.db.pool import DatabaseOutage
from landlord.runtime.logs import log
from landlord.runtime.metrics import LATENCY_BUCKETS_S

from .commit_probe import CommitProbe
from .store import NewMove, Store

_MAX_BATCH = 256

_BATCH_SIZE = Histogram("landlord_commit_moves", "Moves in a commit.", buckets=(1, 2, 4, 8, 16, 32, 64, 128, 256))
_DURATION = Histogram("landlord_commit_seconds", "Time to commit a batch of moves.", buckets=LATENCY_BUCKETS_S)

# Each move of a batch is told which games were committed, or None if the batch failed.
_Pending = tuple[NewMove, asyncio.Future[set[str] | None]]


class GroupCommitter:
    """Commits the moves of many games in one statement, and retries them singly if that fails."""

    def __init__(self, store: Store, probe: CommitProbe) -> None:
        self._store = store
        self._probe = probe
        self._pending: list[_Pending] = []
        self._writer: asyncio.Task[None] | None = None

    async def commit(self, move: NewMove) -> bool:
        """Return True once the move is durable, or False if it conflicts. After an error the outcome is unknown."""
        outcome: asyncio.Future[set[str] | None] = asyncio.get_running_loop().create_future()
        self._pending.append((move, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_pending())
        if (committed := await outcome) is None:
            # If the batch was committed after all, the move now conflicts with itself and is answered as a repeat.
            try:
                committed = await self._store.commit([move])
            except DatabaseOutage as outage:
                self._probe.note_failure(move, outage)
                raise
        return move.game_id in committed

    async def _write_pending(self) -> None:
        while self._pending:
            batch, self._pending = self._pending[:_MAX_BATCH], self._pending[_MAX_BATCH:]
            committed = await self._write([move for move, _ in batch])
            for _, outcome in batch:
                if not outcome.cancelled():
                    outcome.set_result(committed)

    async def _write(self, moves: list[NewMove]) -> set[str] | None:
        started_s = time.perf_counter()
        try:
            committed = await self._store.commit(moves)
        except Exception as error:
            log.warning(
                "a batch failed, and is retried game by game", games=len(moves), error=repr(error.__cause__ or error)
            )
            return None
        _DURATION.observe(time.perf_counter() - started_s)
        _BATCH_SIZE.observe(len(moves))
        return committed
