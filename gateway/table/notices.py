"""A player's or an app's notices."""

from landlord import v1
from landlord.runtime.operations import Notices
from landlord.v1.notice_service_pb2 import NoticeUpdate
from landlord.v1.notice_service_pb2_grpc import NoticeServiceServicer as Rpc

from ..answers import ask
from ..callers import Caller
from ..desk import Desk
from ..endpoint import Endpoint, Route
from ..streams import Channel, OrderedStream, ticket_subject

_CHANNEL = Channel(Notices.CHANNEL, Notices.READ, NoticeUpdate)


async def _watch(desk: Desk, request: v1.WatchNoticesRequest, caller: Caller) -> OrderedStream:
    assert caller.player is not None
    return await desk.streams.open_channel(_CHANNEL, caller.player, request.after, caller)


async def _create_ticket(desk: Desk, request: v1.CreateNoticeTicketRequest, caller: Caller) -> v1.Ticket:
    assert caller.credential is not None
    return desk.tokens.issue_ticket(caller.credential, ticket_subject("WatchNotices"))


ENDPOINTS = (
    Endpoint(Rpc.ListNotices, ask(Notices.LIST), Route("GET /v1/notices"), needs_token=True),
    Endpoint(Rpc.WatchNotices, _watch, Route("GET /v1/notices/stream"), needs_token=True),
    Endpoint(Rpc.CreateNoticeTicket, _create_ticket, Route("POST /v1/notices/tickets", 201), needs_token=True),
)
