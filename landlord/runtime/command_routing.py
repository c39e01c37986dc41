"""Routing of a game command to the service that takes it."""

from landlord import rules, v1

from . import operations
from .bus.messages import Operation


def operation_for(command: v1.SendCommandRequest) -> Operation[v1.SendCommandRequest, v1.CommandResult]:
    """Return trading's operation for an offer or a bid, and the board service's for any other command."""
    return operations.SEND_MARKET_COMMAND if rules.is_market(command.action) else operations.SEND_COMMAND
