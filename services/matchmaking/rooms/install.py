"""Installs the rooms feature in a replica."""

from functools import partial

from ..context import Context
from .game_sync import GameSync
from .handlers.admission import AdmissionHandlers
from .handlers.chat import ChatHandlers
from .handlers.events import EventHandlers
from .handlers.games import GameHandlers
from .handlers.hosting import HostingHandlers
from .handlers.joining import JoinHandlers
from .handlers.members import MemberHandlers
from .handlers.queries import QueryHandlers
from .handlers.seats import SeatHandlers
from .transaction import RoomTransactions
from .worker import expire

_SYNC_S = 0.25
_EXPIRE_S = 10.0
_HANDLERS = (
    QueryHandlers,
    EventHandlers,
    HostingHandlers,
    JoinHandlers,
    SeatHandlers,
    MemberHandlers,
    GameHandlers,
    ChatHandlers,
    AdmissionHandlers,
)


def install_rooms(context: Context) -> None:
    """Register its handlers and start its background tasks."""
    service, game_sync = context.service, GameSync(context)
    transactions = RoomTransactions(context, game_sync)
    service.add_handlers(*(group(context, transactions, game_sync) for group in _HANDLERS))

    context.game_listeners.append(game_sync.on_game_events)
    service.every(_SYNC_S, game_sync.sweep)
    service.every(_EXPIRE_S, partial(expire, context))
