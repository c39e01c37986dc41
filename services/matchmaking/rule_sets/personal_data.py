"""What rule sets keep about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from . import store


async def erase(connection: Connection, player_id: str) -> None:
    """Disown a player's rule sets. They stay, since others have their links, but a name is often its author's."""
    await store.disown(connection, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.RuleSet]:
    """Return a player's rule sets."""
    return [saved.present() for saved in await store.read_all_owned(connection, player_id)]
