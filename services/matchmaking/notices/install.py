"""One stream of notices for each player and each app."""

from functools import partial

from ..context import Context
from . import store
from .handlers import Handlers

_NUDGE_S = 0.025
_PURGE_S = 10.0


def install_notices(context: Context) -> None:
    context.service.add_handlers(Handlers(context.database))
    context.service.every(_NUDGE_S, context.notifier.nudge)
    context.service.every(_PURGE_S, partial(store.purge_old, context.database))
