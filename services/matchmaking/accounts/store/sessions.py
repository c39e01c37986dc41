"""SQL for sessions."""

from datetime import timedelta

from landlord import v1
from landlord.runtime.db.pool import Connection, Database

from ...retention import purge

SESSION_IDLE_LIFE = timedelta(days=90)


async def end_sessions(connection: Connection, player_id: str, sparing: str | None = None) -> list[str]:
    """Delete a player's sessions except `sparing`, and return their ids."""
    query = "DELETE FROM sessions WHERE player = $1 AND id IS DISTINCT FROM $2 RETURNING id"
    return [row[0] for row in await connection.fetch(query, player_id, sparing)]


async def read_sessions(connection: Connection, player_id: str) -> list[v1.PersonalSession]:
    """Read all of a player's sessions."""
    query = "SELECT id, created_at, refreshed_at FROM sessions WHERE player = $1 ORDER BY id"
    return [v1.PersonalSession(**row) for row in await connection.fetch(query, player_id)]


async def advance_session(connection: Connection, session_id: str, generation: int) -> int | None:
    """Move a live session on from this generation, and return the next. None if it is at another."""
    query = """
        UPDATE sessions SET generation = generation + 1, refreshed_at = now()
        WHERE id = $1 AND generation = $2 AND refreshed_at > now() - $3::interval RETURNING generation
    """
    found: int | None = await connection.fetchval(query, session_id, generation, SESSION_IDLE_LIFE)
    return found


async def end_session(connection: Connection, session_id: str | None, player_id: str) -> list[str]:
    """Delete one session of a player's, and return its id if there was one."""
    query = "DELETE FROM sessions WHERE id = $1 AND player = $2 RETURNING id"
    return [row["id"] for row in await connection.fetch(query, session_id, player_id)]


async def purge_idle_sessions(database: Database) -> None:
    """Delete the sessions that have been idle for too long."""
    await purge(database, "sessions", "refreshed_at < now() - $1::interval", SESSION_IDLE_LIFE)


async def end_oldest_sessions(connection: Connection, player_id: str, kept: int) -> list[str]:
    """Delete all but a player's most recently refreshed sessions, and return the deleted ids."""
    query = """
        DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE player = $1
            ORDER BY refreshed_at DESC OFFSET $2)
        RETURNING id
    """
    return [row["id"] for row in await connection.fetch(query, player_id, kept)]


async def insert_session(connection: Connection, session_id: str, player_id: str, network: bytes) -> None:
    """Insert a session."""
    query = "INSERT INTO sessions (id, player, network) VALUES ($1, $2, $3)"
    await connection.execute(query, session_id, player_id, network)


async def end_session_past(database: Database, session_id: str, generation: int) -> str | None:
    """Delete a session that has gone past this generation, and return its id if so."""
    query = "DELETE FROM sessions WHERE id = $1 AND generation > $2 RETURNING id"
    found: str | None = await database.fetchval(query, session_id, generation)
    return found
