"""One stream of notices for each player and each app."""

from landlord.runtime import operations

from ..lobby import Lobby
from .inbox import Inbox

_NUDGE_S = 0.025
_FORGET_S = 10.0


def install(lobby: Lobby) -> None:
    inbox = Inbox(lobby.database)
    lobby.service.handle(operations.LIST_NOTICES, inbox.list_notices)
    lobby.service.handle(operations.READ_NOTICES, inbox.read_channel)
    lobby.service.every(_NUDGE_S, lobby.notifier.nudge)
    lobby.service.every(_FORGET_S, inbox.forget_old)
