"""A player's or an app's notices."""

from landlord.runtime.operations import Notices
from landlord.v1.notice_service_pb2_grpc import NoticeServiceServicer as Rpc

from ..answers import ask
from ..endpoint import Endpoint, Route

ENDPOINTS = (Endpoint(Rpc.ListNotices, ask(Notices.LIST), Route("GET /v1/notices"), needs_token=True),)
