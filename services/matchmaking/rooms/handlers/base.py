"""The base class of the rooms' handlers, and the decorator for those that only change the room."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from landlord import v1
from landlord.runtime.bus.messages import Call, Operation, Request
from landlord.runtime.bus.server import handles

from ...context import Context
from ..game_sync import GameSync
from ..room import Room
from ..transaction import RoomTransactions

_Owner = TypeVar("_Owner", bound="RoomHandlers")
_Rule = Callable[[_Owner, Room, str, Request], None]
_Handler = Callable[[_Owner, Call[Request]], Coroutine[Any, Any, v1.Room]]


class RoomHandlers:
    """Holds what every group of room handlers needs."""

    def __init__(self, context: Context, transactions: RoomTransactions, game_sync: GameSync) -> None:
        self._context = context
        self._database = context.database
        self._transactions = transactions
        self._game_sync = game_sync


def handles_room_change(
    operation: Operation[Request, v1.Room],
) -> Callable[[_Rule[_Owner, Request]], _Handler[_Owner, Request]]:
    """`handles`, for a method that is given the locked room, the caller's id and the request.

    The room is found and synced first. The method runs once for each idempotency key, and the reply is the room.
    """

    def decorate(rule: _Rule[_Owner, Request]) -> _Handler[_Owner, Request]:
        async def handle(self: _Owner, call: Call[Request]) -> v1.Room:
            found = await self._transactions.find_synced(call)
            return await self._transactions.apply(call, found, partial(rule, self))

        return handles(operation)(handle)

    return decorate
