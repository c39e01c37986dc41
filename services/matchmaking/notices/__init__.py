"""One stream of notices for each player and each app."""

from landlord.runtime import operations

from ..context import Context
from .handlers import Inbox

_NUDGE_S = 0.025
_FORGET_S = 10.0


def install(context: Context) -> None:
    inbox = Inbox(context.database)
    context.service.handle(operations.LIST_NOTICES, inbox.list_notices)
    context.service.handle(operations.READ_NOTICES, inbox.read_channel)
    context.service.every(_NUDGE_S, context.notifier.nudge)
    context.service.every(_FORGET_S, inbox.purge_old)
