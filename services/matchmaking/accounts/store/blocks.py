"""SQL for block lists."""

from collections.abc import Iterable

import asyncpg

from landlord import v1
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import is_id

from .pagination import PageRequest, read_page

_BLOCKS_BY = "SELECT blocked, name, blocks.created_at FROM blocks JOIN players ON id = blocked WHERE blocker = $1"


async def blocks_among(connection: Connection, player_ids: Iterable[str]) -> set[tuple[str, str]]:
    """Return each pair of these players in which the first blocks the second."""
    query = "SELECT blocker, blocked FROM blocks WHERE blocker = ANY($1) AND blocked = ANY($1)"
    return {(blocker, blocked) for blocker, blocked in await connection.fetch(query, list(filter(is_id, player_ids)))}


def as_block(row: asyncpg.Record) -> v1.PlayerBlock:
    """Build a block from its row."""
    return v1.PlayerBlock(player=row["blocked"], name=row["name"], created_at=row["created_at"])


async def insert_block(connection: Connection, blocker: str, blocked: str) -> bool:
    """Insert a block, and return whether it is new."""
    query = "INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true"
    return bool(await connection.fetchval(query, blocker, blocked))


async def count_blocks(connection: Connection, blocker: str) -> int:
    """Count the players that one player blocks."""
    return int(await connection.fetchval("SELECT count(*) FROM blocks WHERE blocker = $1", blocker))


async def read_block(connection: Connection, blocker: str, blocked: str) -> asyncpg.Record:
    """Read the row of a block that is known to exist."""
    (row,) = await connection.fetch(f"{_BLOCKS_BY} AND blocked = $2", blocker, blocked)
    return row


async def delete_block(connection: Connection, blocker: str, blocked: str) -> None:
    """Delete a block, if it exists."""
    await connection.execute("DELETE FROM blocks WHERE blocker = $1 AND blocked = $2", blocker, blocked)


async def read_block_page(
    connection: Connection, blocker: str, request: PageRequest
) -> tuple[list[v1.PlayerBlock], str | None]:
    """Read a page of a player's blocks, and the next cursor."""
    return await read_page(connection, _BLOCKS_BY, blocker, "blocked", request, as_block)


async def delete_blocks_of(connection: Connection, player_id: str) -> None:
    """Delete the blocks by a player, and those of it."""
    await connection.execute("DELETE FROM blocks WHERE $1 IN (blocker, blocked)", player_id)


async def read_all_blocks(connection: Connection, blocker: str) -> list[v1.PlayerBlock]:
    """Read all of a player's blocks."""
    return [as_block(row) for row in await connection.fetch(f"{_BLOCKS_BY} ORDER BY blocked", blocker)]


def blocks_sql(blocker: str, blocked: str) -> str:
    """SQL for whether one player blocks another. Both are SQL expressions."""
    return f"EXISTS (SELECT FROM blocks WHERE blocker = {blocker} AND blocked = {blocked})"


def either_blocks_sql(one: str, other: str) -> str:
    """SQL for whether either of two players blocks the other. Both are SQL expressions."""
    return f"EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN (({one}, {other}), ({other}, {one})))"


def join_blocks_sql(blocker: str) -> str:
    """SQL that joins a row, with the column `blocked`, for each player that this SQL expression blocks."""
    return f"JOIN blocks ON blocker = {blocker}"
