"""The immediate part of deleting a player."""

from landlord.rules.state.player_ids import DELETED_NAME
from landlord.runtime.db.pool import Connection

from .credentials import end_everything
from .store.erasures import insert_erasure
from .store.players import mark_deleted


async def retire(connection: Connection, player_id: str) -> list[str]:
    """Delete a player here and now, and leave the rest to `Eraser`. Gives the ids of the tokens that have ended."""
    await mark_deleted(connection, player_id, DELETED_NAME)
    await insert_erasure(connection, player_id)
    return await end_everything(connection, player_id)
