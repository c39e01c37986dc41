"""Installs the consents feature in a replica."""

from ..context import Context
from .handlers import Handlers


def install_consents(context: Context) -> None:
    """Register its handlers."""
    context.service.add_handlers(Handlers(context))
