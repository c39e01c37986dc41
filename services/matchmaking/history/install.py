"""Installs the history feature in a replica."""

from ..context import Context
from .handlers import Handlers
from .metrics import GameMetrics
from .projection import GameProjection
from .results import RatingHooks
from .worker import LateJoins

_LATE_JOINS_S = 0.5
_COUNT_S = 5.0


def install_history(context: Context, ratings: RatingHooks) -> None:
    """Register its handlers and start its background tasks."""
    context.service.add_handlers(Handlers(context.database))
    context.game_listeners.append(GameProjection(context, ratings).on_game_events)
    context.service.every(_LATE_JOINS_S, LateJoins(context).name_late_seats)
    context.service.every(_COUNT_S, GameMetrics(context.database).count_live_games)
