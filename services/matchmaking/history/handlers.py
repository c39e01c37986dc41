"""The handler that lists a player's games."""

from msgspec.structs import replace

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Database
from landlord.runtime.pagination import Paging

from ..accounts.credentials import resolve_player
from . import store

_PER_PAGE = 50


class Handlers:
    """The history's handlers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @handles(operations.LIST_PLAYER_GAMES)
    async def list_games(self, call: Call[v1.ListPlayerGamesRequest]) -> v1.PlayerGamePage:
        """List a player's games. Anybody but the player and its app sees only rated games and the queue's."""
        paging = Paging(call.body.limit, _PER_PAGE)
        async with self._database.connection() as connection:
            player = await resolve_player(connection, call, call.body.player_id)
            own = call.player is not None and call.player in (player.id, player.app_id)
            found = await store.read_games(connection, replace(call.body, player_id=player.id), paging.to_read, own=own)
        page, after = paging.cut(found, lambda game: game.game_id)
        return v1.PlayerGamePage(games=page, next_after=after)
