"""Finding an account by its username."""

from landlord.runtime.db.pool import Connection

from .players import COLUMNS, Player, as_player


async def read_by_username(connection: Connection, username: str) -> Player | None:
    """In any letter case. A deleted account has no username."""
    query = f"SELECT {COLUMNS} FROM players WHERE lower(username) = lower($1) AND username IS NOT NULL"
    row = await connection.fetchrow(query, username)
    return None if row is None else as_player(row)
