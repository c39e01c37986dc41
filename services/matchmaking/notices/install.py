"""Installs the notices feature in a replica."""

from functools import partial

from ..context import Context
from . import store
from .handlers import Handlers

_PUBLISH_S = 0.025
_PURGE_S = 10.0


def install_notices(context: Context) -> None:
    """Register its handlers and start its background tasks."""
    context.service.add_handlers(Handlers(context.database))
    context.service.every(_PUBLISH_S, context.notifier.publish_committed)
    context.service.every(_PURGE_S, partial(store.purge_old, context.database))
