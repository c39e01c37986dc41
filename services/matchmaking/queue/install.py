"""Installs the queue feature in a replica."""

from ..context import Context
from .handlers import Handlers
from .worker import Expirer, Matcher

_MATCH_S = 0.25
_EXPIRE_S = 1.0
_PURGE_S = 60.0


def install_queue(context: Context) -> None:
    """Register its handlers and start its background tasks."""
    service, matcher, expirer = context.service, Matcher(context), Expirer(context)
    service.add_handlers(Handlers(context))
    # First, so that `matched` comes before the game's other notices.
    context.game_listeners.insert(0, matcher.announce_starts)
    service.every(_MATCH_S, matcher.match_own_pools)
    service.every(_EXPIRE_S, expirer.expire)
    service.every(_PURGE_S, expirer.purge_old)
