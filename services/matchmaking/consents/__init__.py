"""Consent: who may put a player in a game or a tournament without asking."""

from landlord.runtime import operations

from ..lobby import Lobby
from .handlers import Handlers


def install(lobby: Lobby) -> None:
    service, handlers = lobby.service, Handlers(lobby)
    service.handle(operations.GIVE_CONSENT, handlers.give)
    service.handle(operations.WITHDRAW_CONSENT, handlers.withdraw)
    service.handle(operations.LIST_CONSENTS, handlers.list)
