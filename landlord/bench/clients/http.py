"""HTTP/1.1: requests on connections that are kept open, and server-sent events."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Self, TypeVar, cast
from urllib.parse import urlsplit

import httptools
import msgspec

from .messages import Command, Problem, RefusedError, Replies, Standing

_Line = TypeVar("_Line", bound="HttpConnection")

_read_standing = msgspec.json.Decoder(Standing).decode


class Address(NamedTuple):
    host: str
    port: int
    tls: bool = False
    prefix: str = ""

    @classmethod
    def of(cls, url: str) -> Self:
        with suppress(ValueError):
            parts = urlsplit(url)
            if parts.scheme in ("http", "https") and parts.hostname:
                tls = parts.scheme == "https"
                return cls(parts.hostname, parts.port or (443 if tls else 80), tls, parts.path.rstrip("/"))
        raise ValueError(f"{url!r} is not a URL such as http://127.0.0.1:8080.")

    @property
    def authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    async def connect(self, line: Callable[[], _Line]) -> _Line:
        return (await asyncio.get_running_loop().create_connection(line, self.host, self.port, ssl=self.tls or None))[1]

    def head(self, method: str, path: str, token: str | None, headers: str = "") -> bytes:
        if token:
            headers += f"authorization: Bearer {token}\r\n"
        return f"{method} {self.prefix}{path} HTTP/1.1\r\nhost: {self.authority}\r\n{headers}\r\n".encode()


class HttpConnection(asyncio.Protocol):
    """One connection, with one request under way at most. The `on_` methods are called by the parser."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._responses: Replies[bytes] = Replies()
        self._body = b""
        self.is_open = True

    async def ask(self, request: bytes) -> bytes:
        response = self._responses.expect("")
        self.transport.write(request)
        body = await response
        if (status := self._parser.get_status_code()) < 300:
            return body
        try:
            raise RefusedError(msgspec.json.decode(body, type=Problem))
        except msgspec.DecodeError:
            raise RefusedError(Problem(f"http_{status}", "The answer is not one of Landlord's.")) from None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self.is_open = False
        self._responses.fail(ConnectionError("The server has closed the connection."))

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        self.is_open = self._parser.should_keep_alive()
        self._responses.give("", self._body)
        self._body = b""


class Watcher(HttpConnection):
    """A stream of server-sent events. Its request is answered by the first event."""

    def __init__(self) -> None:
        super().__init__()
        self.arrivals_s: dict[int, float] = {}
        """By `seq`."""

    def on_body(self, body: bytes) -> None:
        *events, self._body = (self._body + body).split(b"\n\n")
        for event in events:
            if event.startswith(b"id: "):
                self.arrivals_s[int(event[4 : event.index(b"\n")])] = time.perf_counter()
                self._responses.give("", b"")


class Rest:
    """Opens as many connections as there are requests at once."""

    def __init__(self, address: Address, token: str | None = None) -> None:
        self._address = address
        self._token = token
        self._lines: list[HttpConnection] = []
        self._idle: list[HttpConnection] = []

    async def get(self, path: str) -> bytes:
        return await self._ask(self._address.head("GET", path, self._token))

    async def put(self, path: str) -> bytes:
        return await self._ask(self._address.head("PUT", path, self._token))

    async def post(self, path: str, fields: object, key: str | None = None) -> bytes:
        body = msgspec.json.encode(fields)
        headers = f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
        if key:
            headers += f"idempotency-key: {key}\r\n"
        return await self._ask(self._address.head("POST", path, self._token, headers) + body)

    async def watch(self, game_id: str) -> Watcher:
        self._lines.append(watcher := await self._address.connect(Watcher))
        await watcher.ask(self._address.head("GET", f"/v1/games/{game_id}/stream", self._token))
        return watcher

    async def send(self, game_id: str, key: str, command: Command) -> Standing:
        return _read_standing(await self.post(f"/v1/games/{game_id}/commands", command, key))

    async def echo(self, label: str) -> None:
        await self.get("/healthz")

    async def close(self) -> None:
        for line in self._lines:
            line.transport.abort()

    async def _ask(self, request: bytes) -> bytes:
        while self._idle and not self._idle[-1].is_open:
            self._idle.pop()
        if self._idle:
            line = self._idle.pop()
        else:
            self._lines.append(line := await self._address.connect(HttpConnection))
        try:
            body = await line.ask(request)
        except BaseException:
            line.transport.abort()
            raise
        self._idle.append(line)
        return body
