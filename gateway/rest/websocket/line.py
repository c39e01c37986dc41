"""The two directions of an accepted WebSocket."""

from collections.abc import AsyncIterator

import msgspec
from litestar.types import Receive, Send

_encode = msgspec.json.Encoder().encode


class Line:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self._is_open = True

    async def frames(self) -> AsyncIterator[bytes]:
        """What the client sends, text or binary, until it has gone."""
        while (message := await self._receive())["type"] == "websocket.receive":
            yield message.get("bytes") or (message.get("text") or "").encode()
        self._is_open = False

    async def send(self, frame: msgspec.Struct) -> None:
        await self.send_json(_encode(frame))

    async def send_json(self, json: bytes) -> None:
        """Waits while the client is slow to read, and does nothing once it has gone."""
        if self._is_open:
            try:
                await self._send({"type": "websocket.send", "text": json.decode(), "bytes": None})
            except (OSError, RuntimeError):
                # Uvicorn raises the one if the connection is lost, and the other if it has closed it itself.
                self._is_open = False
