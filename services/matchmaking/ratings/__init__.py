"""Each player's games, and the ratings that come of them."""

from landlord.runtime import operations

from ..context import Context
from ..history import handlers, late_joins, metrics, projection
from .endings import PendingResults
from .leaderboards import Leaderboards

_ARRIVALS_S = 0.5
_CENSUS_S = 5.0
_RESULTS_S = 0.25


def install(context: Context) -> None:
    service, leaderboards = context.service, Leaderboards(context.database)
    context.game_listeners.append(projection.GameProjection(context).on_game_events)
    service.handle(operations.GET_LEADERBOARD, leaderboards.get_leaderboard)
    service.handle(operations.GET_PROFILE, leaderboards.get_profile)
    service.handle(operations.LIST_PLAYER_GAMES, handlers.History(context.database).list_games)
    service.every(_ARRIVALS_S, late_joins.LateJoins(context).name_late_seats)
    service.every(_RESULTS_S, PendingResults(context).sweep)
    service.every(_CENSUS_S, metrics.GameMetrics(context.database).count_live_games)
