"""What webhooks keep about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from .store.webhooks import erase_webhooks, read_webhooks


async def erase(connection: Connection, player_id: str) -> None:
    """Delete a player's own webhooks, and whatever an app's webhooks hold about the player."""
    await erase_webhooks(connection, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.Webhook]:
    """Return a player's webhooks, without secrets, and without deliveries, which only repeat its notices."""
    return await read_webhooks(connection, player_id)
