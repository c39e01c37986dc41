"""SQL for notices, their streams, and whom each shared game waits for."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

import asyncpg
import msgspec

from landlord import v1
from landlord.runtime.db.pool import Connection, Database

from ..accounts.store.players import join_player_sql
from ..retention import purge

NOTICES_BEGAN_SQL = "notices_began"
"""SQL for a relation of one row, whose `at` is when this database began to keep notices."""
KEPT_FOR = timedelta(days=7)
_NOTICE: msgspec.msgpack.Decoder[v1.Notice] = msgspec.msgpack.Decoder(v1.Notice)
_READ = f"""
    SELECT seq, at, player, app_user, notice FROM notices {join_player_sql("player")}
    WHERE stream = $1 AND seq > $2 ORDER BY seq LIMIT $3
"""


async def read_notices(connection: Connection, stream: str, after: int, limit: int | None) -> list[v1.NoticeRecord]:
    """Read a stream's notices after a `seq`, in order."""
    return [
        v1.NoticeRecord(seq=seq, at=at, player=player, user=user, notice=_NOTICE.decode(notice))
        for seq, at, player, user, notice in await connection.fetch(_READ, stream, after, limit)
    ]


async def purge_old(database: Database) -> None:
    """Delete the notices that are older than `KEPT_FOR`, the oldest first, so that a reader finds no gap."""
    await purge(database, "notices", "at < now() - $1::interval ORDER BY at", KEPT_FOR)


async def read_seq(connection: Connection, stream: str) -> int | None:
    """Return the `seq` of a stream's last notice, if it has had any."""
    found: int | None = await connection.fetchval("SELECT seq FROM notice_streams WHERE id = $1", stream)
    return found


async def read_seqs(database: Database, streams: list[str]) -> list[asyncpg.Record]:
    """Read the `id` and committed `seq` of each of these streams."""
    return await database.fetch("SELECT id, seq FROM notice_streams WHERE id = ANY($1)", streams)


async def reserve_seqs(connection: Connection, counts: Mapping[str, int]) -> dict[str, int]:
    """Lock these streams, advance each by its count, and return their new `seq`s."""
    # In id order, so that two transactions with recipients in common cannot deadlock.
    query = """
        INSERT INTO notice_streams (id, seq) SELECT * FROM unnest($1::text[], $2::bigint[]) AS new (id, count)
        ORDER BY id
        ON CONFLICT (id) DO UPDATE SET seq = notice_streams.seq + excluded.seq
        RETURNING id, seq
    """
    return {row["id"]: row["seq"] for row in await connection.fetch(query, [*counts], [*counts.values()])}


async def insert_notices(connection: Connection, rows: Iterable[Sequence[object]], now: datetime) -> None:
    """Insert notices, each given as its stream, `seq`, player and encoded body."""
    query = """
        INSERT INTO notices (stream, seq, player, notice, at)
        SELECT *, $5 FROM unnest($1::text[], $2::bigint[], $3::text[], $4::bytea[])
    """
    await connection.execute(query, *zip(*rows, strict=True), now)


async def delete_stream(connection: Connection, stream: str) -> None:
    """Delete all the notices of one stream."""
    await connection.execute("DELETE FROM notices WHERE stream = $1", stream)


async def save_turn_players(connection: Connection, games: Iterable[tuple[str, Sequence[str | None]]]) -> None:
    """Store each game's players, by seat."""
    query = """
        INSERT INTO turns (game_id, players) VALUES ($1, $2)
        ON CONFLICT (game_id) DO UPDATE SET players = excluded.players
    """
    await connection.executemany(query, games)


async def delete_turns(connection: Connection, game_ids: Sequence[str]) -> None:
    """Stop tracking whose turn it is in these games."""
    await connection.execute("DELETE FROM turns WHERE game_id = ANY($1)", game_ids)


async def read_turns(connection: Connection, game_ids: list[str]) -> list[asyncpg.Record]:
    """Read each tracked game's id, its players, and those whom it waits for."""
    query = "SELECT game_id, players, awaited FROM turns WHERE game_id = ANY($1)"
    return await connection.fetch(query, game_ids)


async def save_awaited(connection: Connection, changes: Sequence[Mapping[str, object]]) -> None:
    """Store whom games wait for. Each change has a `game_id` and an `awaited`."""
    # As JSON, because `unnest` would flatten an array of arrays.
    query = """
        UPDATE turns SET awaited = new.awaited FROM json_to_recordset($1) AS new (game_id text, awaited text[])
        WHERE turns.game_id = new.game_id
    """
    await connection.execute(query, msgspec.json.encode(changes).decode())


async def read_notices_began(connection: Connection) -> datetime:
    """Return when this database began to keep notices."""
    found: datetime = await connection.fetchval("SELECT at FROM notices_began")
    return found
