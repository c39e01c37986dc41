"""Gives every HTTP request a `Visit`, and its reply the request's id."""

from contextvars import ContextVar

from litestar.enums import ScopeType
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from ..visits import Visit

current_visit: ContextVar[Visit] = ContextVar("visit")


def with_visits(app: ASGIApp) -> ASGIApp:
    """Around the whole app, because Litestar's own middleware does not see a request that matches no route."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            return await app(scope, receive, send)
        visit = Visit("rest")
        current_visit.set(visit)

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                visit.status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", visit.id.encode())]
            await send(message)

        try:
            await app(scope, receive, send_with_id)
        finally:
            if isinstance(handler := scope.get("route_handler"), HTTPRouteHandler):
                visit.operation = str(handler.operation_id or handler.handler_name)
            visit.close()

    return serve
