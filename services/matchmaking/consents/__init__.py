"""Consent: who may put a player in a game or a tournament without asking."""

from functools import partial

from landlord.runtime.operations import Consents

from ..lobby import Lobby
from .admission import check_admission
from .handlers import Handlers


def install(lobby: Lobby) -> None:
    service, handlers = lobby.service, Handlers(lobby)
    service.handle(Consents.GIVE, handlers.give)
    service.handle(Consents.WITHDRAW, handlers.withdraw)
    service.handle(Consents.LIST, handlers.list)
    service.handle(Consents.CHECK_ADMISSION, partial(check_admission, lobby.database))
