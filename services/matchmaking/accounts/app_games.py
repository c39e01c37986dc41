"""An app's power to end a game that concerns nobody but its own users."""

from landlord import rules, v1
from landlord.runtime.calls import Call
from landlord.runtime.operations import Board
from landlord.runtime.problems import ProblemError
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
        roster = await self._bus.call(Board.GET_ROSTER, GameRequest(game_id=game_id))
        people = {roster.host, roster.banker, *(seat.player for seat in roster.seats)}
        async with self._database.connection() as connection:
            players = await read_players(connection, [each for each in people if each and rules.is_player(each)])
            (sitting,) = await read_sittings(connection, [game_id])
        if not players or any(app_id not in (player.id, player.app_id) for player in players.values()):
            detail = "An app may end a game only if its seats, host and banker have nobody but the app and its users."
            raise ProblemError(403, "not_your_game", detail)
        if sitting.origin is Origin.TOURNAMENT:
            raise ProblemError(403, "tournament_game", "Only the tournament's hosts may end one of its games.")
        if sitting.rated:
            raise ProblemError(403, "rated_game", "A rated game cannot be ended early.")
        # If the host has handed over to somebody else since the roster was read, the board refuses this.
        command = v1.SendCommandRequest(game_id=game_id, action=v1.EndGame())
        await self._bus.call(Board.SEND_COMMAND, command, player=roster.host, key=f"app {app_id} {call.key}")
        return await self._bus.call(Board.GET_GAME, v1.GetGameRequest(game_id=game_id))
