"""Serves HEAD wherever GET is served. Litestar does not derive the one from the other."""

from typing import Any

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send


def with_head(app: ASGIApp) -> ASGIApp:
    """Wrap an app to serve a HEAD as a GET whose reply ends after its headers.

    A stream then sees that its client has left, and closes.
    """

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP or scope["method"] != "HEAD":
            return await app(scope, receive, send)

        async def send_headers_only(message: Message) -> None:
            if message["type"] == "http.response.start":
                await send(message)
                await send({"type": "http.response.body", "body": b"", "more_body": False})

        # A copy, since uvicorn frames the reply by the method in its own scope.
        as_get: Any = {**scope, "method": "GET"}
        return await app(as_get, receive, send_headers_only)

    return serve


async def list_head_as_allowed(message: Message, _: Scope) -> None:
    """Add HEAD to an `Allow` header that has GET. Litestar writes it from its routes, which know only of GET."""
    if message["type"] == "http.response.start" and message["status"] in (204, 405):
        message["headers"] = [
            (name, value + b", HEAD" if name == b"allow" and b"GET" in value and b"HEAD" not in value else value)
            for name, value in message["headers"]
        ]
