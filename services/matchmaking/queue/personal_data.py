"""What the queue keeps about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from . import store


async def erase(connection: Connection, player_id: str) -> None:
    """Remove a player from its tickets, and cancel the open ones, since a party cannot go on without a member."""
    await store.close(connection, await store.lock_open_tickets(connection, player_id), v1.QueueStatus.CANCELLED)
    await store.delete_member(connection, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.QueueTicket]:
    """Return a player's tickets."""
    ticket_ids = await store.read_ticket_ids(connection, player_id)
    return await store.read_tickets(connection, ticket_ids)
