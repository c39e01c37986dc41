"""Connections that send a command without waiting for the last, and only count the answers."""

import asyncio
from collections import Counter, deque
from collections.abc import Sequence
from itertools import cycle
from typing import Protocol

import msgspec
from websockets.frames import Frame, Opcode

from .http import Address, HttpConnection
from .websocket import Socket

SERVED, REFUSED, DROPPED, FAILED = "served", "refused", "dropped", "failed"
"""Refused is a 429 or a 503. Dropped is with no problem given, as when a connection closes. Failed is all else."""

# The banker's gift of time is a move that is always legal, whatever has become of those before it.
_ACTION = {"type": "add_time", "seat_s": 1}

_OUTCOMES = {200: SERVED, 429: REFUSED, 503: REFUSED}


class OpenLoopClient(Protocol):
    transport: asyncio.Transport

    def pour(self, request: bytes) -> None:
        """It goes back among the ready as soon as it can take another."""


class Bundle:
    """The hoses of one transport. Each request is made once, and sent many times."""

    def __init__(self, requests: Sequence[bytes]) -> None:
        self.clients: list[OpenLoopClient] = []
        self.ready: deque[OpenLoopClient] = deque()
        self.sent = 0
        self.outcomes: Counter[str] = Counter()
        self._requests = cycle(requests)
        self._min_bytes = min(map(len, requests))

    def add(self, client: OpenLoopClient) -> None:
        self.clients.append(client)
        self.ready.append(client)

    def pour(self, count: int) -> int:
        """It gives how many found a hose that was ready."""
        before = self.sent
        while self.sent - before < count and self.ready:
            if not (client := self.ready.popleft()).transport.is_closing():
                self.sent += 1
                client.pour(next(self._requests))
        return self.sent - before

    def held_back(self) -> int:
        """How many of those that were poured the kernel has not taken, at most."""
        return sum(-(-client.transport.get_write_buffer_size() // self._min_bytes) for client in self.clients)

    def close(self) -> None:
        for client in self.clients:
            client.transport.abort()


class OpenLoopRest(HttpConnection):
    """HTTP/1.1 has one request under way on a connection, so it takes thousands of these."""

    def __init__(self, bundle: Bundle) -> None:
        super().__init__()
        self._bundle = bundle
        self._is_asking = False

    @staticmethod
    def request(address: Address, token: str, game_id: str) -> bytes:
        body = msgspec.json.encode({"action": _ACTION})
        return address.head("POST", f"/v1/games/{game_id}/commands", token, f"content-length: {len(body)}\r\n") + body

    def pour(self, request: bytes) -> None:
        self._is_asking = True
        self.transport.write(request)

    def connection_lost(self, error: Exception | None) -> None:
        self._bundle.outcomes[DROPPED] += self._is_asking

    def on_message_complete(self) -> None:
        self._bundle.outcomes[_OUTCOMES.get(self._parser.get_status_code(), FAILED)] += 1
        self._is_asking, self._body = False, b""
        self._bundle.ready.append(self)


class _Problem(msgspec.Struct, gc=False):
    status: int


class _Answer(msgspec.Struct, gc=False):
    problem: _Problem | None = None


_read_answer = msgspec.json.Decoder(_Answer).decode


def text_frame(fields: object) -> bytes:
    return Frame(Opcode.TEXT, msgspec.json.encode(fields)).serialize(mask=True)


class OpenLoopSocket(Socket):
    bundle: Bundle
    _unanswered = 0

    @staticmethod
    def request(game_id: str) -> bytes:
        return text_frame({"type": "command", "game_id": game_id, "action": _ACTION})

    def pour(self, request: bytes) -> None:
        self._unanswered += 1
        self.transport.write(request)
        self.bundle.ready.append(self)

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        if self._unanswered:
            self.bundle.outcomes[DROPPED] += self._unanswered

    def _take(self, head: int, payload: bytes) -> None:
        if head & 0x0F != Opcode.TEXT:
            super()._take(head, payload)
            return
        problem = _read_answer(payload).problem
        self.bundle.outcomes[_OUTCOMES.get(problem.status if problem else 200, FAILED)] += 1
        self._unanswered -= 1
