"""Everything that one service may ask of another."""

from landlord import rules, v1

from ..calls import Operation
from .accounts import Accounts
from .admin import Admin
from .board import Board
from .bots import Bots
from .challenges import Challenges, Consents
from .ledger import Ledger
from .matchmaking import Matchmaking
from .notices import Notices
from .queue import Queue
from .ratings import Ratings
from .rooms import Rooms
from .tournaments import Tournaments
from .trading import Trading
from .webhooks import Webhooks

__all__ = [
    "Accounts",
    "Admin",
    "Board",
    "Bots",
    "Challenges",
    "Consents",
    "Ledger",
    "Matchmaking",
    "Notices",
    "Queue",
    "Ratings",
    "Rooms",
    "Tournaments",
    "Trading",
    "Webhooks",
    "operation_for",
]


def operation_for(command: v1.SendCommandRequest) -> Operation[v1.SendCommandRequest, v1.CommandResult]:
    """Offers and bids are trading's to decide, and all else is the board's."""
    return Trading.SEND_COMMAND if rules.is_market(command.action) else Board.SEND_COMMAND
