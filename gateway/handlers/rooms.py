"""Handlers for a room's stream and its tickets."""

from functools import partial

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.channels import ROOM_CHANNEL
from landlord.v1.room_service_pb2 import RoomUpdate

from .. import routes
from ..callers import Caller
from ..desk import Desk
from ..links import with_links
from ..streams import Channel, OrderedStream, ticket_subject
from .binding import forward, handles


@handles(routes.WATCH_ROOM)
async def watch_room(desk: Desk, request: v1.WatchRoomRequest, caller: Caller) -> OrderedStream:
    room = await _find(desk, request.room_id, caller)
    channel = Channel(
        ROOM_CHANNEL, operations.READ_ROOM, RoomUpdate, partial(with_links, desk.links.base_url(caller.host))
    )
    return await desk.streams.open_channel(channel, room.id, request.after, caller)


@handles(routes.CREATE_ROOM_TICKET)
async def create_room_ticket(desk: Desk, request: v1.CreateRoomTicketRequest, caller: Caller) -> v1.Ticket:
    assert caller.credential is not None
    # Asked only so that a room that does not exist is a 404.
    await _find(desk, request.room_id, caller)
    return desk.tokens.issue_ticket(caller.credential, ticket_subject("WatchRoom", request.room_id))


async def _find(desk: Desk, id_or_code: str, caller: Caller) -> v1.Room:
    room: v1.Room = await forward(desk, operations.GET_ROOM, v1.GetRoomRequest(room_id=id_or_code), caller)
    return room
