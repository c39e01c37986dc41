"""SQL for the outbox of the referee's commands."""

from datetime import timedelta

import asyncpg

from landlord import v1
from landlord.runtime.bus.messages import encode
from landlord.runtime.db.pool import Connection, Database


async def insert_order(connection: Connection, game_id: str, action: v1.Action) -> None:
    """Queue a referee's command for a game."""
    query = "INSERT INTO tournament_orders (game_id, action) VALUES ($1, $2)"
    await connection.execute(query, game_id, encode(action))


async def claim_due_orders(database: Database, longest_retry: timedelta, limit: int) -> list[str]:
    """Claim due commands with a growing backoff, and return the id of each one's game."""
    query = """
        UPDATE tournament_orders SET retry_at = now() + least(now() - created_at + interval '1 second', $1)
        WHERE id IN (
            SELECT id FROM tournament_orders WHERE retry_at <= now() ORDER BY retry_at LIMIT $2 FOR UPDATE SKIP LOCKED
        )
        RETURNING game_id
    """
    return [row[0] for row in await database.fetch(query, longest_retry, limit)]


async def read_first_order(database: Database, game_id: str) -> asyncpg.Record | None:
    """Read the `id` and encoded `action` of a game's oldest queued command."""
    query = "SELECT id, action FROM tournament_orders WHERE game_id = $1 ORDER BY id LIMIT 1"
    return await database.fetchrow(query, game_id)


async def delete_order(database: Database, order_id: int) -> None:
    """Delete a command that has been sent."""
    await database.execute("DELETE FROM tournament_orders WHERE id = $1", order_id)
