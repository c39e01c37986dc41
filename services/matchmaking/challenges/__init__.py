"""Challenges: games that start once everybody in them has agreed."""

from landlord.runtime import operations

from ..context import Context
from .handlers import Handlers
from .worker import Worker

_EXPIRE_S = 1.0
_FORGET_S = 60.0


def install(context: Context) -> None:
    service, handlers, worker = context.service, Handlers(context), Worker(context)
    service.handle(operations.CREATE_CHALLENGE, handlers.create)
    service.handle(operations.LIST_CHALLENGES, handlers.list)
    service.handle(operations.GET_CHALLENGE, handlers.get)
    service.handle(operations.ACCEPT_CHALLENGE, handlers.accept)
    service.handle(operations.DECLINE_CHALLENGE, handlers.decline)
    service.handle(operations.CANCEL_CHALLENGE, handlers.cancel)
    service.handle(operations.FIND_PLAYER, handlers.find_player)
    # First, so that `challenge_accepted` comes before the game's other notices.
    context.game_listeners.insert(0, worker.announce_starts)
    service.every(_EXPIRE_S, worker.expire)
    service.every(_FORGET_S, worker.purge_old)
