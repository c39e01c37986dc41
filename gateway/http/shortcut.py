"""A move goes straight to its handler. Litestar's router and middleware would add nothing to it but their time."""

import re

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from ..access_log import current_request_context
from ..context import Gateway
from ..errors.http import send_problem
from ..handlers import SEND_COMMAND
from .routes import exchange_for


def with_shortcut(app: ASGIApp, gateway: Gateway) -> ASGIApp:
    """A request from a browser takes the long way, for its CORS headers. So does a path that is at all unusual."""
    (route,) = SEND_COMMAND.routes
    match_path = re.compile(route.path.format(game_id="([A-Za-z0-9_-]+)")).fullmatch
    exchange = exchange_for(gateway, SEND_COMMAND, route)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        found = scope["type"] == ScopeType.HTTP and scope["method"] == route.method and match_path(scope["path"])
        if not found or b"origin" in dict(scope["headers"]):
            return await app(scope, receive, send)
        request_context = current_request_context.get()
        request_context.operation, scope["path_params"] = SEND_COMMAND.name, {"game_id": found[1]}
        try:
            await exchange(scope, receive, send)
        except Exception as error:
            await send_problem(send, request_context.fail(error), {})

    return serve
