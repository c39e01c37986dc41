"""Reads and writes an accepted WebSocket, with backpressure."""

import asyncio
from collections.abc import AsyncIterator

import msgspec
from litestar.types import Receive, Send

_encode = msgspec.json.Encoder().encode


class Socket:
    """An accepted WebSocket. Unlike Litestar's, it takes text and binary frames alike, and sends one at a time."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self._is_open = True
        self._sending = asyncio.Lock()

    async def frames(self) -> AsyncIterator[bytes]:
        """Yield the client's frames until it disconnects. Reading pauses while the client is not reading replies."""
        while (message := await self._receive())["type"] == "websocket.receive":
            yield message.get("bytes") or (message.get("text") or "").encode()
            if self._sending.locked():
                async with self._sending:
                    pass
        self._is_open = False

    async def send(self, frame: msgspec.Struct) -> None:
        """Send a frame as JSON."""
        await self.send_json(_encode(frame))

    async def send_json(self, json: bytes) -> None:
        """Send encoded JSON. This waits while the client is slow to read, and does nothing once it has gone."""
        if self._is_open:
            try:
                # One at a time, or all that were waiting would be written as soon as there is room for any.
                async with self._sending:
                    await self._send({"type": "websocket.send", "text": json.decode(), "bytes": None})
            except (OSError, RuntimeError):
                # Uvicorn raises the one if the connection is lost, and the other if it has closed it itself.
                self._is_open = False
