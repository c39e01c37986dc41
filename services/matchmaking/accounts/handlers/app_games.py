"""The handler by which an app ends a game among its own users."""

from landlord import errors, rules, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.v1.bus import GameRequest

from ...games.store import Origin, read_game_origins
from ..api_keys import app_key
from ..context import AccountsContext
from ..store.players import read_players


class AppGameHandlers:
    """Ends games for apps."""

    def __init__(self, accounts: AccountsContext) -> None:
        self._bus = accounts.bus
        self._database = accounts.database

    @handles(operations.END_APP_GAME)
    async def end(self, call: Call[v1.EndAppGameRequest]) -> v1.Game:
        """End a game in which only the app and its users have a part, unless it is rated or in a tournament."""
        game_id = call.body.game_id
        async with self._database.connection() as connection:
            app_id = (await app_key(connection, call)).player
        roster = await self._bus.call(operations.GET_ROSTER, GameRequest(game_id=game_id))
        people = {roster.host, roster.banker, *(seat.player for seat in roster.seats)}
        async with self._database.connection() as connection:
            players = await read_players(connection, [each for each in people if each and rules.is_player(each)])
            (game_origin,) = await read_game_origins(connection, [game_id])
        if not players or any(app_id not in (player.id, player.app_id) for player in players.values()):
            raise errors.NOT_YOUR_GAME()
        if game_origin.origin is Origin.TOURNAMENT:
            raise errors.TOURNAMENT_GAME()
        if game_origin.rated:
            raise errors.RATED_GAME()
        # If the host has handed over to somebody else since the roster was read, the board refuses this.
        command = v1.SendCommandRequest(game_id=game_id, action=v1.EndGame())
        await self._bus.call(operations.SEND_COMMAND, command, player=roster.host, key=f"app {app_id} {call.key}")
        return await self._bus.call(operations.GET_GAME, v1.GetGameRequest(game_id=game_id))
