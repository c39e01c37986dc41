"""What the notices keep about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from .handlers import read_notices


async def erase(connection: Connection, player_id: str) -> None:
    """An app keeps its copies until they expire, so that its stream has no gap. They hold only the player's id."""
    await connection.execute("DELETE FROM notices WHERE stream = $1", player_id)


async def export(connection: Connection, player_id: str) -> list[v1.NoticeRecord]:
    return await read_notices(connection, player_id, after=0, limit=None)
