"""Rooms: where people gather before, during and between games."""

from functools import partial

from landlord.runtime.operations import Consents, Rooms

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

    service.handle(Rooms.GET, porter.get)
    service.handle(Rooms.LIST, partial(lists.listed, database))
    service.handle(Rooms.LIST_MINE, partial(lists.own, database))
    service.handle(Rooms.READ, partial(events.read_page, database))

    service.handle(Rooms.CREATE, hosting.create)
    service.handle(Rooms.UPDATE, hosting.update)
    service.handle(Rooms.JOIN, guests.join)
    service.handle(Rooms.INVITE, guests.invite)
    service.handle(Rooms.SET_READY, porter.handler(seats.set_ready))
    service.handle(Rooms.ADD_SEAT, porter.handler(seats.add))
    service.handle(Rooms.UPDATE_SEAT, porter.handler(seats.update))
    service.handle(Rooms.REMOVE_SEAT, porter.handler(seats.remove))
    service.handle(Rooms.SET_BANKER, porter.handler(members.set_banker))
    service.handle(Rooms.KICK, porter.handler(members.kick))
    service.handle(Rooms.CLOSE, porter.handler(members.close))
    service.handle(Rooms.START, games.start)
    service.handle(Rooms.ADMIT, games.admit)
    service.handle(Rooms.HAND_OVER, games.hand_over)
    service.handle(Rooms.LEAVE, games.leave)
    service.handle(Rooms.REMATCH, porter.handler(rematch))
    service.handle(Rooms.SEND_CHAT, chat.send)
    service.handle(Rooms.LIST_CHAT, chat.latest)

    async def expire_rooms() -> None:
        await expiry.expire(lobby)

    lobby.on_play.append(mirror.on_play)
    service.handle(Consents.CHECK_ADMISSION, partial(check_admission, lobby.database))
    service.every(_LEVEL_S, mirror.sweep)
    service.every(_EXPIRE_S, expire_rooms)
