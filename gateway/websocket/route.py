"""Accepting a WebSocket, or saying why not."""

from typing import Any

import msgspec
from litestar import WebSocket, get, websocket
from litestar.handlers import BaseRouteHandler
from prometheus_client import Gauge

from landlord import errors
from landlord.errors import ProblemError

from ..context import Gateway
from ..http.problems import PROBLEM_JSON, headers_for
from ..http.request import read_address, read_caller, read_headers
from ..request_context import RequestContext
from .session import Session
from .socket import Socket

PATH = "/v1/socket"

_OPEN_SOCKETS = Gauge("landlord_open_sockets", "WebSockets that are open.")


def socket_routes(gateway: Gateway) -> list[BaseRouteHandler]:
    lines: set[Socket] = set()

    @websocket(PATH)
    async def converse(socket: WebSocket[Any, Any, Any]) -> None:
        request_context, authorization = RequestContext("socket", "Connect"), socket.headers.get("authorization")
        connection = Socket(socket.receive, socket.send)
        try:
            headers = read_headers(socket.scope)
            gateway.by_address.count(read_address(gateway, socket.scope, headers))
            caller = read_caller(gateway, socket.scope, headers)
            gateway.authenticator.check(caller.credential)
            if len(lines) >= gateway.limits.sockets:
                raise errors.OVERLOADED_SOCKETS()
            await socket.accept(headers={"x-request-id": request_context.id})
            request_context.status = 101
        except ProblemError as problem:
            await _deny(socket.send, request_context.fail(problem), request_context.id)
            return
        finally:
            request_context.close()
        lines.add(connection)
        try:
            with _OPEN_SOCKETS.track_inprogress():
                await Session(gateway, connection, authorization, caller).hold()
        finally:
            lines.remove(connection)

    @get(PATH)
    async def upgrade_required() -> None:
        raise errors.UPGRADE_REQUIRED()

    return [converse, upgrade_required]


async def _deny(send: Any, problem: ProblemError, request_id: str) -> None:
    """By ASGI's extension for denials, for which Litestar has neither a method nor types."""
    headers = {"content-type": PROBLEM_JSON, "x-request-id": request_id, **headers_for(problem)}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "websocket.http.response.start", "status": problem.status, "headers": encoded})
    await send({"type": "websocket.http.response.body", "body": msgspec.json.encode(problem.to_problem())})
