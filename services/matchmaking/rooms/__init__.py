"""Rooms: where people gather before, during and between games."""

from functools import partial

from landlord.runtime import operations

from ..context import Context
from . import events, expiry, lists, members, seats
from .admission import check_admission
from .chat import Chat
from .game_sync import GameSync
from .games import Games, rematch
from .hosting import Hosting
from .joining import JoinHandlers
from .transaction import RoomTransactions

_LEVEL_S = 0.25
_EXPIRE_S = 10.0


def install(context: Context) -> None:
    service, database, game_sync = context.service, context.database, GameSync(context)
    transactions = RoomTransactions(context, game_sync)
    hosting, guests = Hosting(context, transactions), JoinHandlers(context, transactions)
    games, chat = Games(context, transactions, game_sync), Chat(context, transactions)

    service.handle(operations.GET_ROOM, transactions.get)
    service.handle(operations.LIST_ROOMS, partial(lists.listed, database))
    service.handle(operations.LIST_MY_ROOMS, partial(lists.own, database))
    service.handle(operations.READ_ROOM, partial(events.read_page, database))

    service.handle(operations.CREATE_ROOM, hosting.create)
    service.handle(operations.UPDATE_ROOM, hosting.update)
    service.handle(operations.JOIN_ROOM, guests.join)
    service.handle(operations.INVITE_TO_ROOM, guests.invite)
    service.handle(operations.SET_ROOM_READY, transactions.handler(seats.set_ready))
    service.handle(operations.ADD_ROOM_SEAT, transactions.handler(seats.add))
    service.handle(operations.UPDATE_ROOM_SEAT, transactions.handler(seats.update))
    service.handle(operations.REMOVE_ROOM_SEAT, transactions.handler(seats.remove))
    service.handle(operations.SET_ROOM_BANKER, transactions.handler(members.set_banker))
    service.handle(operations.KICK_FROM_ROOM, transactions.handler(members.kick))
    service.handle(operations.CLOSE_ROOM, transactions.handler(members.close))
    service.handle(operations.START_ROOM, games.start)
    service.handle(operations.ADMIT_TO_ROOM, games.admit)
    service.handle(operations.HAND_OVER_ROOM, games.hand_over)
    service.handle(operations.LEAVE_ROOM, games.leave)
    service.handle(operations.REMATCH_ROOM, transactions.handler(rematch))
    service.handle(operations.SEND_ROOM_CHAT, chat.send)
    service.handle(operations.LIST_ROOM_CHAT, chat.latest)

    async def expire_rooms() -> None:
        await expiry.expire(context)

    context.game_listeners.append(game_sync.game_listeners)
    service.handle(operations.CHECK_ADMISSION, partial(check_admission, context.database))
    service.every(_LEVEL_S, game_sync.sweep)
    service.every(_EXPIRE_S, expire_rooms)
