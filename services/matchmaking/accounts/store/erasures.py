"""SQL for the job queue of deleted players whose data is still to be erased."""

from datetime import datetime, timedelta

import asyncpg

from landlord.runtime.db.pool import Connection, Database


async def insert_erasure(connection: Connection, player_id: str) -> None:
    """Queue the erasure of a deleted player's data."""
    await connection.execute("INSERT INTO erasures (player) VALUES ($1) ON CONFLICT DO NOTHING", player_id)


async def claim_erasure(
    database: Database, first_retry: timedelta, longest_retry: timedelta, settling: timedelta
) -> asyncpg.Record | None:
    """Claim a due job: its player, when it will have settled, and whether that time has come."""
    query = """
        UPDATE erasures SET due_at = now() + least(greatest(now() - asked_at, $1), $2)
        WHERE player = (SELECT player FROM erasures WHERE due_at <= now()
            ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
        RETURNING player, asked_at + $3 AS settled_at, asked_at + $3 <= now() AS is_last
    """
    return await database.fetchrow(query, first_retry, longest_retry, settling)


async def delete_erasure(database: Database, player_id: str) -> None:
    """Delete a finished job."""
    await database.execute("DELETE FROM erasures WHERE player = $1", player_id)


async def postpone_erasure(database: Database, player_id: str, due_at: datetime) -> None:
    """Set the time of a job's next run."""
    await database.execute("UPDATE erasures SET due_at = $2 WHERE player = $1", player_id, due_at)
