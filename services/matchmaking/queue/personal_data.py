"""What the queue keeps about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from .store import close, read_tickets

_OPEN = """
    SELECT id FROM queue_tickets WHERE id IN (SELECT ticket_id FROM queue_members WHERE player = $1)
    AND status IN ('gathering', 'waiting') ORDER BY id FOR UPDATE
"""


async def erase(connection: Connection, player_id: str) -> None:
    """A party cannot go on without one of its members."""
    await close(connection, [row["id"] for row in await connection.fetch(_OPEN, player_id)], v1.QueueStatus.CANCELLED)
    await connection.execute("DELETE FROM queue_members WHERE player = $1", player_id)


async def export(connection: Connection, player_id: str) -> list[v1.QueueTicket]:
    rows = await connection.fetch("SELECT ticket_id FROM queue_members WHERE player = $1 ORDER BY 1", player_id)
    return await read_tickets(connection, [row["ticket_id"] for row in rows])
