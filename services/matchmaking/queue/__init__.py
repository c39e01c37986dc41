"""Finding a table among strangers."""

from landlord.runtime import operations

from ..context import Context
from .handlers import Handlers
from .worker import Matcher

_MATCH_S = 0.25
_EXPIRE_S = 1.0
_FORGET_S = 60.0


def install(context: Context) -> None:
    service, handlers, matcher = context.service, Handlers(context), Matcher(context)
    service.handle(operations.JOIN_QUEUE, handlers.join)
    service.handle(operations.GET_QUEUE_TICKET, handlers.get_ticket)
    service.handle(operations.LIST_QUEUE_TICKETS, handlers.list_tickets)
    service.handle(operations.ACCEPT_QUEUE_TICKET, handlers.accept)
    service.handle(operations.CANCEL_QUEUE_TICKET, handlers.cancel)
    service.handle(operations.GET_QUEUE, handlers.get_summary)
    # First, so that `matched` comes before the game's other notices.
    context.game_listeners.insert(0, matcher.tell_of_starts)
    service.every(_MATCH_S, matcher.match_own_pools)
    service.every(_EXPIRE_S, handlers.expire)
    service.every(_FORGET_S, handlers.purge_old)
