"""What webhooks keep about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from . import store

_ERASE = """
    WITH gone AS (DELETE FROM webhooks WHERE owner = $1 RETURNING id)
    DELETE FROM webhook_deliveries WHERE player = $1 OR webhook_id = ANY(ARRAY(SELECT id FROM gone))
"""


async def erase(connection: Connection, player_id: str) -> None:
    """The player's own webhooks, and whatever an app's webhooks hold about the player."""
    await connection.execute(_ERASE, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.Webhook]:
    """Without secrets, and without deliveries, which only repeat the player's notices."""
    return await store.webhooks(connection, player_id)
