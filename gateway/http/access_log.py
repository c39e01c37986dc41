"""Gives every HTTP request a `RequestContext`, and its reply the request's id."""

from contextvars import ContextVar

from litestar.enums import ScopeType
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from ..request_context import RequestContext

current_request_context: ContextVar[RequestContext] = ContextVar("request_context")


def with_access_log(app: ASGIApp) -> ASGIApp:
    """Wrap an app so that each HTTP request is logged and measured, and its reply has `X-Request-Id`.

    This goes round the whole app, because Litestar's middleware does not see a request that matches no route. A route
    that is declared with `is_probe=True` is logged only at debug level.
    """

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            return await app(scope, receive, send)
        request_context = RequestContext("rest")
        current_request_context.set(request_context)

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                request_context.status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", request_context.id.encode())]
            await send(message)

        try:
            await app(scope, receive, send_with_id)
        finally:
            if isinstance(handler := scope.get("route_handler"), HTTPRouteHandler):
                request_context.operation = str(handler.operation_id or handler.handler_name)
                request_context.is_probe = handler.opt.get("is_probe", False)
            request_context.close()

    return serve
