"""Uvicorn's HTTP and WebSocket, with the limits that apply before a request reaches the app."""

import asyncio
import math
from contextlib import suppress
from time import monotonic
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from landlord import errors
from landlord.errors import ProblemError

from ..connections import Connections
from ..request import HAS_ARRIVED
from .load_shedding import LoadShedder, written
from .write_buffer import BufferedTransport

# A connection that there is no room for holds one of the few spare files.
_TIME_TO_BE_REFUSED_S = 1.0
# A gateway that is full is alive, and must not be restarted for it.
_LIVENESS_PROBES = (b"GET /healthz ", b"HEAD /healthz ")


class HttpProtocol(HttpToolsProtocol):
    """HTTP/1.1 for one connection.

    Uvicorn's own refuses in plain text, has no limit on a head's size or time, nor on pipelined requests, and drops
    the body of a request whose upgrade it does not take.
    """

    def __init__(self, connections: Connections, load_shedder: LoadShedder, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._all = connections
        self._load_shedder = load_shedder
        self._is_shed = False
        self._limits = connections.limits
        self._head_bytes: int | None = None
        """Of a head or of trailers, less the read that they began in, which may have held what came before."""
        self._awaits_head = False
        self._takes_requests = True
        self._declines_upgrade = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        # Uvicorn hands it on to the socket's protocol too.
        super().connection_made(cast(asyncio.Transport, BufferedTransport(transport)))
        self._own = self._all.add(self.transport, self.client[0] if self.client else None, self)
        self._own.due_at_s = monotonic() + (_TIME_TO_BE_REFUSED_S if self._own.refusal else self._limits.idle_s)

    def connection_lost(self, exc: Exception | None) -> None:
        self._own.waiter = None
        self._all.remove(self.transport)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._takes_requests:
            return
        if self._own.refusal and not data.startswith(_LIVENESS_PROBES):
            self._refuse(self._own.refusal)
            return
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        self._unset_keepalive_if_required()
        try:
            self._parse(data)
        except HttpParserError:
            self._refuse_as_invalid()
        if (self._head_bytes or 0) > self._limits.head_bytes:
            self._refuse(errors.TOO_LARGE_HEADERS())

    def on_message_begin(self) -> None:
        if len(self.pipeline) >= self._limits.pipelined or (self._own.refusal and self.cycle):
            # Only an error stops the parser. The last reply says `Connection: close`, and the rest are sent again.
            self._takes_requests = self.cycle.keep_alive = False
            raise OverflowError
        self._head_bytes, self._awaits_head = 0, True
        if self.cycle is None or self.cycle.response_complete:
            self._wait(self._limits.head_s)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        is_upgrade = self.parser.should_upgrade() and self._should_upgrade()
        self._declines_upgrade = self.parser.should_upgrade() and not is_upgrade and b"upgrade" in dict(self.headers)
        if self._declines_upgrade:
            return
        self._head_bytes, self._awaits_head = 0, False
        self._wait(math.inf)
        refusal = None if is_upgrade else self._load_shedder.refusal(self.parser.get_method(), self.url, self.scope)
        self._is_shed = refusal is not None
        if refusal is None:
            super().on_headers_complete()
        elif self.cycle and not self.cycle.response_complete:
            # It cannot be answered out of turn, so it is left for another connection.
            self._takes_requests = self.cycle.keep_alive = False
            raise OverflowError
        elif not self.transport.is_closing():
            self.transport.write(refusal)
            self._wait(self._limits.idle_s)
            is_last = not self.parser.should_keep_alive() or self.expect_100_continue or self.server_state.lame_duck
            if is_last or self.flow.write_paused:
                self._takes_requests = False
                self.transport.close()
                raise OverflowError
            if not self.flow.read_paused:
                self.flow.pause_reading()
                self._load_shedder.resume_in_turn(self._resume)

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        if not self._is_shed:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = None
        if not self._is_shed and not self._declines_upgrade:
            cast(dict[str, Any], self.scope)[HAS_ARRIVED] = True
            super().on_message_complete()

    def on_response_complete(self) -> None:
        # Uvicorn's own timer is put off by any byte, even of a body that has been refused.
        if not self.pipeline:
            self._wait(self._limits.idle_s)
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._own.waiter = None
        super().handle_websocket_upgrade()

    def give_up(self) -> None:
        if self._awaits_head:
            self._refuse(errors.TIMEOUT_HEADERS(head_s=self._limits.head_s))
        self.transport.close()

    def _should_upgrade(self) -> bool:
        return self.parser.get_method() == b"GET" and super()._should_upgrade()

    def _parse(self, data: bytes | memoryview) -> None:
        while True:
            try:
                self.parser.feed_data(data)
                return
            except HttpParserUpgrade as upgrade:
                data = memoryview(data)[upgrade.args[0] :]
            if not self._declines_upgrade:
                break
            self._restart_without_upgrade()
        if self._should_upgrade():
            self.handle_websocket_upgrade()

    def _restart_without_upgrade(self) -> None:
        """Parse the request's head again, less its `Upgrade`. The parser takes that header to end the request."""
        line = b"%b %b HTTP/%b\r\n" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        headers = b"".join(b"%b: %b\r\n" % header for header in self.headers if header[0] != b"upgrade")
        # The old parser reads nothing more after `Connection: close`.
        self.parser = HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn sets its own.
        # Only a CONNECT still counts as an upgrade, and no route takes one.
        with suppress(HttpParserUpgrade):
            self.parser.feed_data(line + headers + b"\r\n")

    def _refuse_as_invalid(self) -> None:
        if self._takes_requests:
            self._refuse(errors.BAD_REQUEST_HTTP())

    def _resume(self) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()

    def _wait(self, patience_s: float) -> None:
        if self._own.refusal is None:
            self._own.due_at_s = monotonic() + patience_s

    def _refuse(self, problem: ProblemError) -> None:
        if self.transport.is_closing():
            return
        self.transport.write(b"%bconnection: close\r\n\r\n%b" % written(problem.status, problem.code, problem.detail))
        self.transport.close()


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, connections: Connections, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._all = connections

    def connection_lost(self, exc: Exception | None) -> None:
        self._all.remove(self.transport)
        super().connection_lost(exc)
        # The parser is in a cycle, and would keep up to a whole message until the next full collection.
        self.conn.parser.close()
        self.conn.reader.buffer.clear()
        self.frames = []

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments do not count toward a message's size, and would be gathered without end.
        if event.data or event.fin:
            super().handle_cont(event)
