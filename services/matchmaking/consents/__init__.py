"""Consent: who may put a player in a game or a tournament without asking."""

from landlord.runtime.operations import Consents

from ..lobby import Lobby
from .handlers import Handlers


def install(lobby: Lobby) -> None:
    service, handlers = lobby.service, Handlers(lobby)
    service.handle(Consents.GIVE, handlers.give)
    service.handle(Consents.WITHDRAW, handlers.withdraw)
    service.handle(Consents.LIST, handlers.list)
