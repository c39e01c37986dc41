"""TODO"""

from ..context import Context
from .handlers import Handlers
from .worker import PendingResults

_RESULTS_S = 0.25


def install_ratings(context: Context) -> None:
    context.service.add_handlers(Handlers(context.database))
    context.service.every(_RESULTS_S, PendingResults(context).sweep)
