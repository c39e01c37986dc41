"""Each player's games, and the ratings that come of them."""

from landlord.runtime import operations

from ..lobby import Lobby
from .arrivals import Arrivals
from .census import Census
from .chronicle import Chronicle
from .endings import PendingResults
from .history import History
from .standings import Standings

_ARRIVALS_S = 0.5
_CENSUS_S = 5.0
_RESULTS_S = 0.25


def install(lobby: Lobby) -> None:
    service, standings = lobby.service, Standings(lobby.database)
    lobby.on_play.append(Chronicle(lobby).hear_play)
    service.handle(operations.GET_LEADERBOARD, standings.get_leaderboard)
    service.handle(operations.GET_PROFILE, standings.get_profile)
    service.handle(operations.LIST_PLAYER_GAMES, History(lobby.database).list_games)
    service.every(_ARRIVALS_S, Arrivals(lobby).name_late_seats)
    service.every(_RESULTS_S, PendingResults(lobby).sweep)
    service.every(_CENSUS_S, Census(lobby.database).count_live_games)
