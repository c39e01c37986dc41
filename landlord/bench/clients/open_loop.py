"""Open-loop clients, which send commands without waiting for replies and only count the outcomes."""

import asyncio
from collections import Counter, deque
from collections.abc import Sequence
from itertools import cycle
from typing import Protocol

import msgspec
from websockets.frames import Frame, Opcode

from .http import Address, HttpConnection
from .websocket import Socket

SERVED, REFUSED, DROPPED = "served", "refused", "dropped"
"""Refused is a 429 or a 503. Dropped is with no problem given, as when a connection closes. Any other is named."""

# Adding time is always legal for the banker, whatever became of the commands before.
_ACTION = {"type": "add_time", "seat_s": 1}

_OUTCOMES = {200: SERVED, 429: REFUSED, 503: REFUSED}


class OpenLoopClient(Protocol):
    """One connection of a flood."""

    transport: asyncio.Transport

    def submit(self, request: bytes) -> None:
        """Send a request, and rejoin the bundle's ready queue as soon as another can be sent."""


class Bundle:
    """A pool of open-loop clients on one transport, with their counts. Each request is encoded once and reused."""

    def __init__(self, requests: Sequence[bytes]) -> None:
        self.clients: list[OpenLoopClient] = []
        self.ready: deque[OpenLoopClient] = deque()
        self.sent = 0
        self.outcomes: Counter[str] = Counter()
        self._requests = cycle(requests)
        self._min_bytes = min(map(len, requests))

    def add(self, client: OpenLoopClient) -> None:
        """Add a connected client, ready to send."""
        self.clients.append(client)
        self.ready.append(client)

    def submit(self, count: int) -> int:
        """Send up to `count` requests, and return how many found a ready client."""
        before = self.sent
        while self.sent - before < count and self.ready:
            if not (client := self.ready.popleft()).transport.is_closing():
                self.sent += 1
                client.submit(next(self._requests))
        return self.sent - before

    def buffered(self) -> int:
        """An upper bound on the requests still in write buffers, which the kernel has not taken."""
        return sum(-(-client.transport.get_write_buffer_size() // self._min_bytes) for client in self.clients)

    def close(self) -> None:
        """Abort every connection."""
        for client in self.clients:
            client.transport.abort()


class OpenLoopRest(HttpConnection):
    """An open-loop REST connection. HTTP/1.1 allows it one request in flight, so a flood takes thousands."""

    def __init__(self, bundle: Bundle) -> None:
        super().__init__()
        self._bundle = bundle
        self._has_request_in_flight = False

    @staticmethod
    def request(address: Address, token: str, game_id: str) -> bytes:
        """Encode the flood's command for a game."""
        body = msgspec.json.encode({"action": _ACTION})
        return address.head("POST", f"/v1/games/{game_id}/commands", token, f"content-length: {len(body)}\r\n") + body

    def submit(self, request: bytes) -> None:
        """Send a request. The connection is ready again after the response."""
        self._has_request_in_flight = True
        self.transport.write(request)

    def connection_lost(self, error: Exception | None) -> None:
        """Count a request in flight as dropped."""
        self._bundle.outcomes[DROPPED] += self._has_request_in_flight

    def on_message_complete(self) -> None:
        """Count the response, and become ready."""
        status = self._parser.get_status_code()
        self._bundle.outcomes[_OUTCOMES.get(status) or f"{status} over REST"] += 1
        self._has_request_in_flight, self._body = False, b""
        self._bundle.ready.append(self)


class _Problem(msgspec.Struct, gc=False):
    status: int


class _Reply(msgspec.Struct, gc=False):
    problem: _Problem | None = None


_read_reply = msgspec.json.Decoder(_Reply).decode


def text_frame(fields: object) -> bytes:
    """Encode JSON as a masked WebSocket text frame."""
    return Frame(Opcode.TEXT, msgspec.json.encode(fields)).serialize(mask=True)


class OpenLoopSocket(Socket):
    """An open-loop WebSocket, which is always ready for another command."""

    bundle: Bundle
    _unanswered = 0

    @staticmethod
    def request(game_id: str) -> bytes:
        """Encode the flood's command for a game."""
        return text_frame({"type": "command", "game_id": game_id, "action": _ACTION})

    def submit(self, request: bytes) -> None:
        """Send a frame, and stay ready."""
        self._unanswered += 1
        self.transport.write(request)
        self.bundle.ready.append(self)

    def connection_lost(self, error: Exception | None) -> None:
        """Count the commands in flight as dropped."""
        super().connection_lost(error)
        if self._unanswered:
            self.bundle.outcomes[DROPPED] += self._unanswered

    def _on_frame(self, head: int, payload: bytes) -> None:
        if head & 0x0F != Opcode.TEXT:
            super()._on_frame(head, payload)
            return
        problem = _read_reply(payload).problem
        status = problem.status if problem else 200
        self.bundle.outcomes[_OUTCOMES.get(status) or f"{status} on a socket"] += 1
        self._unanswered -= 1
