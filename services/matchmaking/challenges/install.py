"""Installs the challenges feature in a replica."""

from ..context import Context
from .handlers import Handlers
from .worker import Worker

_EXPIRE_S = 1.0
_PURGE_S = 60.0


def install_challenges(context: Context) -> None:
    """Register its handlers and start its background tasks."""
    service, worker = context.service, Worker(context)
    service.add_handlers(Handlers(context))
    # First, so that `challenge_accepted` comes before the game's other notices.
    context.game_listeners.insert(0, worker.announce_starts)
    service.every(_EXPIRE_S, worker.expire)
    service.every(_PURGE_S, worker.purge_old)
