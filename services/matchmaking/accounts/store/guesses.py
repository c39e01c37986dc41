"""SQL for the throttle on guesses: one timestamp for each guesser, at which it will owe nothing."""

import asyncpg

from landlord.runtime.db.pool import Connection, Database

from ...retention import purge

# Rows are locked in one order, here and in the refund.
_CHARGE = """
    INSERT INTO guesses AS old
    SELECT guesser, now() + cost_s * interval '1 second' FROM unnest($1::bytea[], $2::float8[]) AS _(guesser, cost_s)
    ORDER BY guesser
    ON CONFLICT (guesser) DO UPDATE SET clear_at = greatest(old.clear_at, now()) + (excluded.clear_at - now())
    RETURNING extract(epoch FROM clear_at - clock_timestamp())::float8
"""


async def charge_guess(connection: Connection, guessers: list[bytes], costs_s: list[float]) -> list[asyncpg.Record]:
    """Add a guess's cost to each guesser, and return rows of the seconds that each now owes."""
    return await connection.fetch(_CHARGE, guessers, costs_s)


async def refund_guess(database: Database, guessers: list[bytes], costs_s: list[float]) -> None:
    """Take back what `charge_guess` added."""
    await database.execute(_CHARGE, guessers, [-cost_s for cost_s in costs_s])


async def purge_guesses(database: Database) -> None:
    """Delete the guessers that owe nothing."""
    await purge(database, "guesses", "clear_at < now()")
