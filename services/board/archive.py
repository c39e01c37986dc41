"""Archiving old finished games: compresses the log in place, and drops idempotency keys and all but the last snapshot.

Every event is kept, and is read as before. A finished game takes no more moves, so nothing can race with this but
an erasure, or another replica doing the same.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

import asyncpg
from prometheus_client import Counter

from landlord import errors, v1
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.partitioning import PARTITIONS
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Database
from landlord.runtime.logs import log
from landlord.runtime.problems import is_outage
from landlord.runtime.settings import Settings
from landlord.v1.admin_bus import ArchiveRequest, ArchiveStep

from .log_format import PACKED_FORMAT, pack_moves, read_moves

_ARCHIVED = Counter("landlord_games_archived_total", "Games whose logs have been packed.")

_CENTURY_DAYS = 36_500
_GAMES_PER_STEP = 200
_STEP_S = 1.0
# As many as a page of the log holds, so that reading one unpacks little else.
_EVENTS_PER_ROW = 500

_OLD_GAMES = """
    SELECT id, format, events FROM (
        SELECT id, seq FROM games
        WHERE NOT archived AND seq <= least(ledger_seq, trading_seq, matchmaking_seq) AND aside_cause IS NULL
            AND id > $1 AND partition = ANY($2) AND moved_at < now() - $3::interval
        ORDER BY id LIMIT $4
    ) AS old, LATERAL (SELECT format, events FROM moves WHERE game_id = old.id AND seq = old.seq LIMIT 1) AS last_move
    ORDER BY id
"""
_LOG = "SELECT seq, format, events FROM moves WHERE game_id = $1 ORDER BY seq"
# The generation must be unchanged: a log that was read before an erasure must not be written back.
_CLAIM = "UPDATE games SET archived = true WHERE id = $1 AND NOT archived AND erasures = $2 RETURNING true"
_DROP_SNAPSHOTS = """
    DELETE FROM snapshots WHERE game_id = $1 AND seq < (SELECT max(seq) FROM snapshots WHERE game_id = $1)
"""
_WRITE_PACKED = """
    INSERT INTO moves (game_id, seq, format, events)
    SELECT $1, seq, $2, events FROM unnest($3::integer[], $4::bytea[]) AS packed (seq, events)
"""
_BYTES = """
    SELECT (
        SELECT sum(pg_column_size(events) + coalesce(length(key_hash || body_hash), 0)) FROM moves WHERE game_id = $1
    ) + (SELECT coalesce(sum(pg_column_size(state)), 0) FROM snapshots WHERE game_id = $1)
"""


class _Packed(NamedTuple):
    seq: int
    events: bytes


class Archive:
    """Archives the finished games that every follower has acknowledged, once they are old enough."""

    def __init__(self, bus: Bus, database: Database, settings: Settings) -> None:
        self._bus = bus
        self._database = database
        self._after_days = settings.count("LANDLORD_ARCHIVE_AFTER_DAYS", 0)

    async def sweep(self) -> None:
        """Archive the old games in this replica's partitions, pausing to leave half of its time for play."""
        after: str | None = ""
        while self._after_days and after is not None:
            after = (await self._step(self._after_days, after, list(self._bus.share()))).next_after
            await asyncio.sleep(_STEP_S)

    @handles(operations.ARCHIVE_GAMES)
    async def archive(self, call: Call[ArchiveRequest]) -> ArchiveStep:
        """Archive for about a second, in any partition, and return the cursor to go on from."""
        days = call.body.older_than_days
        if days is None and not self._after_days:
            raise errors.NO_RETENTION()
        return await self._step(self._after_days if days is None else days, call.body.after, range(PARTITIONS))

    async def _step(self, days: int, after: str, partitions: Sequence[int]) -> ArchiveStep:
        age, until_s = timedelta(days=min(days, _CENTURY_DAYS)), time.monotonic() + _STEP_S
        step = ArchiveStep(games=0, bytes_before=0, bytes_after=0)
        for game_id, *last_move in await self._database.fetch(_OLD_GAMES, after, partitions, age, _GAMES_PER_STEP):
            try:
                if any(isinstance(record.event, v1.GameEnded) for record in read_moves(*last_move)[-1]):
                    await self._pack(game_id, step)
            except Exception as error:
                if is_outage(error):
                    raise
                log.error("cannot archive a game", game=game_id, exc_info=error)
            step.next_after = game_id
            if time.monotonic() > until_s:
                break
        return step

    async def _pack(self, game_id: str, step: ArchiveStep) -> None:
        generation = await self._database.fetchval("SELECT erasures AS generation FROM games WHERE id = $1", game_id)
        rows = await self._database.fetch(_LOG, game_id)
        packed = await asyncio.to_thread(list, _packed(rows))
        async with self._database.transaction() as connection:
            if not await connection.fetchval(_CLAIM, game_id, generation):
                return
            bytes_before = await connection.fetchval(_BYTES, game_id)
            await connection.execute(_DROP_SNAPSHOTS, game_id)
            await connection.execute("DELETE FROM moves WHERE game_id = $1", game_id)
            await connection.execute(_WRITE_PACKED, game_id, PACKED_FORMAT, *zip(*packed, strict=True))
            bytes_after = await connection.fetchval(_BYTES, game_id)
        _ARCHIVED.inc()
        step.games += 1
        step.bytes_before += bytes_before
        step.bytes_after += bytes_after


def _packed(rows: Sequence[asyncpg.Record]) -> Iterator[_Packed]:
    """Pack a log's rows, and read each packed row back. Raises `LookupError` if events are missing."""
    moves: list[tuple[int, bytes]] = []
    packed_to = 0
    for seq, log_format, events in rows:
        moves.append((log_format, events))
        if seq - packed_to >= _EVENTS_PER_ROW or seq == rows[-1]["seq"]:
            packed = pack_moves(moves)
            found = [record.seq for records in read_moves(PACKED_FORMAT, packed) for record in records]
            if found != list(range(packed_to + 1, seq + 1)):
                raise LookupError(f"The log is not whole between events {packed_to} and {seq}.")
            yield _Packed(seq, packed)
            moves, packed_to = [], seq
