"""Rooms: where people gather before, during and between games."""

from functools import partial

from landlord.runtime import operations

from ..lobby import Lobby
from . import events, expiry, lists, members, seats
from .admission import check_admission
from .chat import Chat
from .games import Games, rematch
from .guests import Guests
from .hosting import Hosting
from .mirror import Mirror
from .porter import Porter

_LEVEL_S = 0.25
_EXPIRE_S = 10.0


def install(lobby: Lobby) -> None:
    service, database, mirror = lobby.service, lobby.database, Mirror(lobby)
    porter = Porter(lobby, mirror)
    hosting, guests = Hosting(lobby, porter), Guests(lobby, porter)
    games, chat = Games(lobby, porter, mirror), Chat(lobby, porter)

    service.handle(operations.GET_ROOM, porter.get)
    service.handle(operations.LIST_ROOMS, partial(lists.listed, database))
    service.handle(operations.LIST_MY_ROOMS, partial(lists.own, database))
    service.handle(operations.READ_ROOM, partial(events.read_page, database))

    service.handle(operations.CREATE_ROOM, hosting.create)
    service.handle(operations.UPDATE_ROOM, hosting.update)
    service.handle(operations.JOIN_ROOM, guests.join)
    service.handle(operations.INVITE_TO_ROOM, guests.invite)
    service.handle(operations.SET_ROOM_READY, porter.handler(seats.set_ready))
    service.handle(operations.ADD_ROOM_SEAT, porter.handler(seats.add))
    service.handle(operations.UPDATE_ROOM_SEAT, porter.handler(seats.update))
    service.handle(operations.REMOVE_ROOM_SEAT, porter.handler(seats.remove))
    service.handle(operations.SET_ROOM_BANKER, porter.handler(members.set_banker))
    service.handle(operations.KICK_FROM_ROOM, porter.handler(members.kick))
    service.handle(operations.CLOSE_ROOM, porter.handler(members.close))
    service.handle(operations.START_ROOM, games.start)
    service.handle(operations.ADMIT_TO_ROOM, games.admit)
    service.handle(operations.HAND_OVER_ROOM, games.hand_over)
    service.handle(operations.LEAVE_ROOM, games.leave)
    service.handle(operations.REMATCH_ROOM, porter.handler(rematch))
    service.handle(operations.SEND_ROOM_CHAT, chat.send)
    service.handle(operations.LIST_ROOM_CHAT, chat.latest)

    async def expire_rooms() -> None:
        await expiry.expire(lobby)

    lobby.on_play.append(mirror.on_play)
    service.handle(operations.CHECK_ADMISSION, partial(check_admission, lobby.database))
    service.every(_LEVEL_S, mirror.sweep)
    service.every(_EXPIRE_S, expire_rooms)
