"""What the history keeps about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from ..idempotency.redaction import ERASED_NAME
from . import store


async def erase(connection: Connection, player_id: str) -> None:
    """Erase a player's names and queue delays. Its seats stay, since they are part of other players' histories."""
    await store.erase_seats(connection, player_id, ERASED_NAME)


async def export(connection: Connection, player_id: str) -> list[v1.PlayerGame]:
    """Return all of a player's games."""
    return await store.read_games(connection, v1.ListPlayerGamesRequest(player_id=player_id), limit=None, own=True)
