"""SQL for consents."""

from collections.abc import Iterable

from landlord import v1
from landlord.runtime.db.pool import Connection

ANYONE = "anyone"

# The idle update returns the row that is there.
_INSERT = """
    INSERT INTO consents (player, host) VALUES ($1, $2) ON CONFLICT (player, host) DO UPDATE SET host = excluded.host
    RETURNING created_at
"""
_GIVEN_BY = "SELECT host AS player, created_at FROM consents WHERE player = $1 AND host > $2 ORDER BY host LIMIT $3"


async def insert(connection: Connection, player: str, host: str) -> v1.Consent:
    """Insert a consent, or return the one that exists."""
    return v1.Consent(player=host, created_at=await connection.fetchval(_INSERT, player, host))


async def delete(connection: Connection, player: str, host: str) -> None:
    """Delete a consent, if it exists."""
    await connection.execute("DELETE FROM consents WHERE player = $1 AND host = $2", player, host)


async def delete_given_by(connection: Connection, players: list[str]) -> None:
    """Delete all the consents that these players have given."""
    await connection.execute("DELETE FROM consents WHERE player = ANY($1)", players)


async def delete_given_to(connection: Connection, host: str) -> None:
    """Delete all the consents given to a host."""
    await connection.execute("DELETE FROM consents WHERE host = $1", host)


async def count_given_by(connection: Connection, player: str) -> int:
    """Count the consents that a player has given."""
    return int(await connection.fetchval("SELECT count(*) FROM consents WHERE player = $1", player))


async def given_by(connection: Connection, player: str, after: str = "", limit: int | None = None) -> list[v1.Consent]:
    """Read a page of the consents that a player has given."""
    return [v1.Consent(**row) for row in await connection.fetch(_GIVEN_BY, player, after, limit)]


async def consenting(connection: Connection, players: Iterable[str], host: str) -> set[str]:
    """Those of `players` who accept games from the host, or from anyone."""
    query = "SELECT player FROM consents WHERE player = ANY($1) AND host IN ($2, $3)"
    return {row["player"] for row in await connection.fetch(query, list(players), host, ANYONE)}
