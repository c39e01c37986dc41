"""Consent: who may put a player in a game or a tournament without asking."""

from landlord.runtime import operations

from ..context import Context
from .handlers import Handlers


def install(context: Context) -> None:
    service, handlers = context.service, Handlers(context)
    service.handle(operations.GIVE_CONSENT, handlers.give)
    service.handle(operations.WITHDRAW_CONSENT, handlers.withdraw)
    service.handle(operations.LIST_CONSENTS, handlers.list)
