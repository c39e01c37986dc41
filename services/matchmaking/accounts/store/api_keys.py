"""SQL for API keys."""

from collections.abc import Iterable
from datetime import datetime

import asyncpg

from landlord import v1
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id

from .pagination import PageRequest, read_page

_KEYS_OF = "SELECT * FROM api_keys WHERE player = $1"
# Under its holder's lock, or a request that is under way could find its key gone and pass for a person's.
_OVERLAP_IS_OVER = """
    rotated AND expires_at <= now() AND player IN (
        SELECT id FROM players WHERE id IN (SELECT player FROM api_keys WHERE rotated AND expires_at <= now())
        FOR NO KEY UPDATE SKIP LOCKED
    )
"""


def as_key(row: asyncpg.Record) -> v1.ApiKey:
    """Build an API key from its row."""
    return v1.ApiKey(
        id=row["id"],
        player=row["player"],
        name=row["name"],
        scopes=[*map(v1.KeyScope, row["scopes"])],
        created_at=row["created_at"],
        expires_at=row["expires_at"],
    )


async def read_key_page(
    connection: Connection, holder: str, request: PageRequest
) -> tuple[list[v1.ApiKey], str | None]:
    """Read a page of a player's API keys, and the next cursor."""
    return await read_page(connection, _KEYS_OF, holder, "id", request, as_key)


async def end_key(connection: Connection, key_id: str) -> list[str]:
    """Delete an API key, and return the token ids that end with it."""
    return await _end_keys(connection, "id = $1", key_id)


async def delete_key(connection: Connection, key_id: str) -> None:
    """Delete an API key whose family goes on."""
    await connection.execute("DELETE FROM api_keys WHERE id = $1", key_id)


async def phase_out_key(connection: Connection, key_id: str, expires_at: datetime) -> None:
    """Mark an API key as rotated, and make it expire by a given time."""
    query = "UPDATE api_keys SET rotated = true, expires_at = least(expires_at, $2) WHERE id = $1"
    await connection.execute(query, key_id, expires_at)


async def set_key_family(connection: Connection, key_id: str, family: str) -> None:
    """Put a new API key in the family of the one that it replaces."""
    query = "UPDATE api_keys SET family = $2 WHERE id = $1"
    await connection.execute(query, key_id, family)


async def end_rotated_keys(connection: Connection) -> list[str]:
    """Delete the rotated API keys whose overlap is over, and return the token ids that end."""
    return await _end_keys(connection, _OVERLAP_IS_OVER)


async def read_key_holder(connection: Connection, key_id: str, player_id: str, with_apps: bool) -> str | None:
    """Return the holder of an API key, if that is the player or, `with_apps`, one of its apps."""
    query = """
        SELECT player FROM api_keys
        WHERE id = $1 AND (player = $2 OR $3 AND player IN (SELECT id FROM players WHERE owner = $2))
    """
    found: str | None = await connection.fetchval(query, key_id, player_id, with_apps)
    return found


async def read_key_row(connection: Connection, holder: str | None, key_id: str | None) -> asyncpg.Record | None:
    """Read the row of one of a holder's API keys."""
    return await connection.fetchrow(f"{_KEYS_OF} AND id = $2", holder, key_id)


async def delete_expired_keys(connection: Connection, holder: str) -> None:
    """Delete a holder's expired API keys, except rotated ones, whose end must be announced."""
    await connection.execute("DELETE FROM api_keys WHERE player = $1 AND expires_at < now() AND NOT rotated", holder)


async def count_keys(connection: Connection, holder: str) -> int:
    """Count a holder's API keys."""
    return int(await connection.fetchval("SELECT count(*) FROM api_keys WHERE player = $1", holder))


async def insert_key(
    connection: Connection, holder: str, name: str, scopes: Iterable[v1.KeyScope], expires_at: datetime | None
) -> asyncpg.Record:
    """Insert an API key, and return its row."""
    query = "INSERT INTO api_keys (id, player, name, scopes, expires_at) VALUES ($1, $2, $3, $4, $5) RETURNING *"
    (row,) = await connection.fetch(query, new_id(), holder, name, list(dict.fromkeys(scopes)), expires_at)
    return row


async def read_key_family(connection: Connection, key_id: str) -> str:
    """Return the id that an API key shares with those that it was rotated from."""
    found: str = await connection.fetchval("SELECT family FROM api_keys WHERE id = $1", key_id)
    return found


async def end_keys_with_apps(connection: Connection, player_id: str) -> list[str]:
    """Delete the API keys of a player and of its apps, and return the token ids that end."""
    return await _end_keys(connection, "player IN (SELECT id FROM players WHERE $1 IN (id, owner))", player_id)


async def read_all_keys(connection: Connection, holder: str) -> list[v1.ApiKey]:
    """Read all of a player's API keys."""
    return [as_key(row) for row in await connection.fetch(f"{_KEYS_OF} ORDER BY id", holder)]


async def end_keys_of(connection: Connection, holders: list[str]) -> list[str]:
    """Delete the API keys of these players, and return the token ids that end."""
    return await _end_keys(connection, "player = ANY($1)", holders)


async def _end_keys(connection: Connection, where: str, *arguments: object) -> list[str]:
    """Delete the keys that match. Gives their ids, and those of the families that are left with no key."""
    rows = await connection.fetch(f"DELETE FROM api_keys WHERE {where} RETURNING id, family", *arguments)
    if not rows:
        return []
    families = {row["family"] for row in rows}
    living = await connection.fetch("SELECT family FROM api_keys WHERE family = ANY($1)", families)
    return [*(row["id"] for row in rows), *families.difference(row["family"] for row in living)]
