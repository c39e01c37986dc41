"""An app's power to end a game that concerns nobody but its own users."""

from landlord import errors, rules, v1
from landlord.runtime import operations
from landlord.runtime.calls import Call
from landlord.v1.bus import GameRequest

from ..tables import Origin, read_sittings
from .apps import app_key
from .office import Office
from .players import read_players


class AppGames:
    def __init__(self, office: Office) -> None:
        self._bus = office.bus
        self._database = office.database

    async def end(self, call: Call[v1.EndAppGameRequest]) -> v1.Game:
        game_id = call.body.game_id
        async with self._database.connection() as connection:
            app_id = (await app_key(connection, call)).player
        roster = await self._bus.call(operations.GET_ROSTER, GameRequest(game_id=game_id))
        people = {roster.host, roster.banker, *(seat.player for seat in roster.seats)}
        async with self._database.connection() as connection:
            players = await read_players(connection, [each for each in people if each and rules.is_player(each)])
            (sitting,) = await read_sittings(connection, [game_id])
        if not players or any(app_id not in (player.id, player.app_id) for player in players.values()):
            raise errors.NOT_YOUR_GAME()
        if sitting.origin is Origin.TOURNAMENT:
            raise errors.TOURNAMENT_GAME()
        if sitting.rated:
            raise errors.RATED_GAME()
        # If the host has handed over to somebody else since the roster was read, the board refuses this.
        command = v1.SendCommandRequest(game_id=game_id, action=v1.EndGame())
        await self._bus.call(operations.SEND_COMMAND, command, player=roster.host, key=f"app {app_id} {call.key}")
        return await self._bus.call(operations.GET_GAME, v1.GetGameRequest(game_id=game_id))
