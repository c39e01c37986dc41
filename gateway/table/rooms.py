"""The routes of rooms."""

from collections.abc import Callable
from functools import partial
from typing import Any

from landlord import v1
from landlord.runtime.calls import Operation
from landlord.runtime.operations import Rooms
from landlord.v1.room_service_pb2 import RoomUpdate
from landlord.v1.room_service_pb2_grpc import RoomServiceServicer as Rpcs

from ..answers import ask, ask_with_links
from ..callers import Caller
from ..desk import Desk
from ..endpoint import Endpoint, Route
from ..links import with_links
from ..streams import Channel, OrderedStream, ticket_subject

_ROOM = "/v1/rooms/{room_id}"
_SEAT = f"{_ROOM}/seats/{{seat_id}}"


async def _find(desk: Desk, id_or_code: str, caller: Caller) -> v1.Room:
    room: v1.Room = await ask(Rooms.GET)(desk, v1.GetRoomRequest(room_id=id_or_code), caller)
    return room


async def _watch(desk: Desk, request: v1.WatchRoomRequest, caller: Caller) -> OrderedStream:
    room = await _find(desk, request.room_id, caller)
    channel = Channel(Rooms.CHANNEL, Rooms.READ, RoomUpdate, partial(with_links, desk.links.base_url(caller.host)))
    return await desk.streams.open_channel(channel, room.id, request.after, caller)


async def _create_ticket(desk: Desk, request: v1.CreateRoomTicketRequest, caller: Caller) -> v1.Ticket:
    assert caller.credential is not None
    # Asked only so that a room that does not exist is a 404.
    await _find(desk, request.room_id, caller)
    return desk.tokens.issue_ticket(caller.credential, ticket_subject("WatchRoom", request.room_id))


def _change(rpc: Callable[..., object], operation: Operation[Any, Any], path: str, status: int = 200) -> Endpoint:
    return Endpoint(rpc, ask_with_links(operation), Route(f"POST {path}", status), needs_token=True)


ENDPOINTS = (
    _change(Rpcs.CreateRoom, Rooms.CREATE, "/v1/rooms", 201),
    Endpoint(Rpcs.ListRooms, ask_with_links(Rooms.LIST), Route("GET /v1/rooms")),
    Endpoint(Rpcs.ListMyRooms, ask_with_links(Rooms.LIST_MINE), Route("GET /v1/players/me/rooms"), needs_token=True),
    Endpoint(Rpcs.GetRoom, ask_with_links(Rooms.GET), Route(f"GET {_ROOM}")),
    _change(Rpcs.JoinRoom, Rooms.JOIN, f"{_ROOM}/join"),
    _change(Rpcs.LeaveRoom, Rooms.LEAVE, f"{_ROOM}/leave"),
    _change(Rpcs.UpdateRoom, Rooms.UPDATE, f"{_ROOM}/settings"),
    _change(Rpcs.SetRoomReady, Rooms.SET_READY, f"{_ROOM}/ready"),
    _change(Rpcs.AddRoomSeat, Rooms.ADD_SEAT, f"{_ROOM}/seats", 201),
    _change(Rpcs.UpdateRoomSeat, Rooms.UPDATE_SEAT, _SEAT),
    _change(Rpcs.RemoveRoomSeat, Rooms.REMOVE_SEAT, f"{_SEAT}/remove"),
    _change(Rpcs.SetRoomBanker, Rooms.SET_BANKER, f"{_ROOM}/banker"),
    _change(Rpcs.KickFromRoom, Rooms.KICK, f"{_ROOM}/kick"),
    _change(Rpcs.HandOverRoom, Rooms.HAND_OVER, f"{_ROOM}/host"),
    _change(Rpcs.InviteToRoom, Rooms.INVITE, f"{_ROOM}/invitations"),
    _change(Rpcs.StartRoom, Rooms.START, f"{_ROOM}/start"),
    _change(Rpcs.AdmitToRoom, Rooms.ADMIT, f"{_ROOM}/admit"),
    _change(Rpcs.RematchRoom, Rooms.REMATCH, f"{_ROOM}/rematch"),
    _change(Rpcs.CloseRoom, Rooms.CLOSE, f"{_ROOM}/close"),
    _change(Rpcs.SendRoomChat, Rooms.SEND_CHAT, f"{_ROOM}/chat", 201),
    Endpoint(Rpcs.ListRoomChat, ask(Rooms.LIST_CHAT), Route(f"GET {_ROOM}/chat"), needs_token=True),
    Endpoint(Rpcs.WatchRoom, _watch, Route(f"GET {_ROOM}/stream")),
    Endpoint(Rpcs.CreateRoomTicket, _create_ticket, Route(f"POST {_ROOM}/tickets", 201), needs_token=True),
)
