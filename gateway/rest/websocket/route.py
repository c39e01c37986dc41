"""Accepting a WebSocket, or saying why not."""

from typing import Any

import msgspec
from litestar import WebSocket, get, websocket
from litestar.handlers import BaseRouteHandler
from prometheus_client import Gauge

from landlord import errors
from landlord.errors import ProblemError

from ...desk import Desk
from ...visits import Visit
from ..problems import PROBLEM_JSON, headers_for
from ..reading import read_address, read_caller, read_headers
from .conversation import Conversation
from .line import Line

PATH = "/v1/socket"

_OPEN_SOCKETS = Gauge("landlord_open_sockets", "WebSockets that are open.")


def socket_routes(desk: Desk) -> list[BaseRouteHandler]:
    lines: set[Line] = set()

    @websocket(PATH)
    async def converse(socket: WebSocket[Any, Any, Any]) -> None:
        visit, authorization = Visit("socket", "Connect"), socket.headers.get("authorization")
        line = Line(socket.receive, socket.send)
        try:
            headers = read_headers(socket.scope)
            desk.by_address.count(read_address(desk, socket.scope, headers))
            caller = read_caller(desk, socket.scope, headers)
            desk.doorkeeper.check(caller.credential)
            if len(lines) >= desk.limits.sockets:
                raise errors.OVERLOADED_SOCKETS()
            await socket.accept(headers={"x-request-id": visit.id})
            visit.status = 101
        except ProblemError as problem:
            await _deny(socket.send, visit.fail(problem), visit.id)
            return
        finally:
            visit.close()
        lines.add(line)
        try:
            with _OPEN_SOCKETS.track_inprogress():
                await Conversation(desk, line, authorization, caller).hold()
        finally:
            lines.remove(line)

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
