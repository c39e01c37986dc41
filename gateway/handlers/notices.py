"""Handlers for the stream of notices and its tickets."""

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.events.channels import NOTICE_CHANNEL
from landlord.v1.notice_service_pb2 import NoticeUpdate

from .. import routes
from ..auth.authentication import Caller
from ..context import Gateway
from ..streams import Channel, OrderedStream, ticket_subject
from .binding import handles

_CHANNEL = Channel(NOTICE_CHANNEL, operations.READ_NOTICES, NoticeUpdate)


@handles(routes.WATCH_NOTICES)
async def watch_notices(gateway: Gateway, request: v1.WatchNoticesRequest, caller: Caller) -> OrderedStream:
    """Open the caller's stream of notices."""
    assert caller.player is not None
    return await gateway.streams.open_channel(_CHANNEL, caller.player, request.after, caller)


@handles(routes.CREATE_NOTICE_TICKET)
async def create_notice_ticket(gateway: Gateway, request: v1.CreateNoticeTicketRequest, caller: Caller) -> v1.Ticket:
    """Issue a ticket for the caller's stream of notices."""
    assert caller.credential is not None
    return gateway.tokens.issue_ticket(caller.credential, ticket_subject("WatchNotices"))
