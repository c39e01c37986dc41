"""What consents keep about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from . import store


async def erase(connection: Connection, player_id: str) -> None:
    """Delete the consents given by and to a player."""
    await store.delete_given_by(connection, [player_id])
    await store.delete_given_to(connection, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.Consent]:
    """Return the consents that a player has given."""
    return await store.given_by(connection, player_id)
