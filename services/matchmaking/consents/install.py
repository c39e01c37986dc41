"""Consent: who may put a player in a game or a tournament without asking."""

from ..context import Context
from .handlers import Handlers


def install_consents(context: Context) -> None:
    context.service.add_handlers(Handlers(context))
