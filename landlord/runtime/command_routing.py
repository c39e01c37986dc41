"""Which service takes a game command."""

from landlord import rules, v1

from . import operations
from .bus.messages import Operation


def operation_for(command: v1.SendCommandRequest) -> Operation[v1.SendCommandRequest, v1.CommandResult]:
    """Offers and bids go to trading, and all else to the board service."""
    return operations.SEND_MARKET_COMMAND if rules.is_market(command.action) else operations.SEND_COMMAND
