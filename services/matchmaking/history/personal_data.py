"""What the history keeps about a player."""

from landlord import v1
from landlord.rules.state.player_ids import DELETED_NAME
from landlord.runtime.db.pool import Connection

from ..accounts.viewer import Viewer
from ..export_cursors import BATCH, Exported
from . import store
from .views import read_player_games


async def erase(connection: Connection, player_id: str) -> None:
    """Erase a player's names and queue delays. Its seats stay, since they are part of other players' histories."""
    await store.erase_seats(connection, player_id, DELETED_NAME)


async def export(connection: Connection, player_id: str, after: str) -> Exported[v1.PlayerGame]:
    """Return the next of a player's games, the newest first."""
    request = v1.ListPlayerGamesRequest(player_id=player_id, after=after or None, with_left=True)
    games = await read_player_games(connection, request, BATCH, Viewer(player_id), own=True)
    return [(game.game_id, game) for game in games]
