"""The connection to NATS. Subjects here are relative to the namespace."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from contextlib import suppress

import nats.errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from prometheus_client import Counter, Gauge

from .ids import new_id
from .logs import log
from .reconnecting import StubbornClient

_DROPPED = Counter("landlord_bus_dropped_total", "Messages dropped because this process read them too slowly.")
_CONNECTED = Gauge("landlord_bus_connected", "1 while this replica is connected to NATS.")

_RECONNECT_WAIT_S = 0.25
_PING_INTERVAL_S = 2
_FLUSH_TIMEOUT_S = 2
_NO_RESPONDERS = "503"


class Link:
    def __init__(self, namespace: str) -> None:
        self._prefix = f"{namespace}."
        self._client = StubbornClient(self._on_loss)
        self._inbox = f"{self._prefix}inbox.{new_id()}."
        self._numbers = itertools.count()
        self._awaited: dict[str, asyncio.Future[bytes]] = {}
        self._reconnected = asyncio.Event()
        self._last_error = ""
        self._has_hung_up = False
        self.on_reconnection: list[Callable[[], Awaitable[None]]] = []
        self.closed = asyncio.Event()
        """Set if nats-py gives up for good, as it does on any error that the server reports."""

    @property
    def connected(self) -> bool:
        return self._client.is_connected and not self._has_hung_up

    @property
    def max_message_bytes(self) -> int:
        return self._client.max_payload

    async def connect(self, url: str, name: str) -> None:
        """Wait for NATS for as long as it takes, now and whenever the connection breaks."""
        await self._client.connect(
            url,
            name=name,
            max_reconnect_attempts=-1,
            reconnect_time_wait=_RECONNECT_WAIT_S,  # type: ignore[arg-type]  # It only goes to `asyncio.sleep`.
            ping_interval=_PING_INTERVAL_S,
            max_outstanding_pings=3,
            flush_timeout=_FLUSH_TIMEOUT_S,
            error_cb=self._on_error,
            reconnected_cb=self._on_reconnected,
            closed_cb=self._on_closed,
        )
        await self._client.subscribe(f"{self._inbox}*", cb=self._on_reply)
        _CONNECTED.set_function(lambda: self.connected)

    async def close(self) -> None:
        # nats-py would wait without end for a frozen server to take what is unsent.
        impatience = asyncio.get_running_loop().call_later(_FLUSH_TIMEOUT_S, self._client.abort)
        with suppress(OSError, RuntimeError):
            await self._client.close()
        impatience.cancel()
        self._on_loss()

    def hang_up(self) -> None:
        """Fail the requests that are out and all later ones, so that whoever waits is told before the process ends."""
        self._has_hung_up = True
        self._on_loss()

    async def reconnection(self) -> None:
        """Wait until the connection has been lost and made again since this last returned. It serves one waiter."""
        await self._reconnected.wait()
        self._reconnected.clear()

    async def subscribe(self, subject: str, on_message: Callable[[Msg], Awaitable[None]]) -> Subscription:
        """Messages are handed over one at a time, in order. The subscription outlives a reconnection."""
        return await self._client.subscribe(self._prefix + subject, cb=on_message)

    async def publish(self, subject: str, payload: bytes) -> None:
        await self._send(self._prefix + subject, payload)

    async def reply(self, request: Msg, payload: bytes) -> None:
        await self._send(request.reply, payload)

    async def request(
        self, subject: str, payload: bytes, timeout_s: float, reply: asyncio.Future[bytes] | None = None
    ) -> bytes:
        """The caller may give the future that the reply goes to, so as to fail it early.

        nats-py's own `request` cannot be failed, waits on after the connection is lost, and buffers through an outage.
        """
        if not self.connected:
            raise nats.errors.ConnectionReconnectingError
        loop, inbox = asyncio.get_running_loop(), f"{self._inbox}{next(self._numbers)}"
        reply = self._awaited[inbox] = reply or loop.create_future()
        timer = loop.call_later(timeout_s, _fail, reply, nats.errors.TimeoutError)
        try:
            await self._send(self._prefix + subject, payload, inbox)
            return await reply
        finally:
            timer.cancel()
            del self._awaited[inbox]

    async def _send(self, subject: str, payload: bytes, inbox: str = "") -> None:
        # Every message is retried or swept up by somebody, which beats a backlog of stale ones after an outage.
        if self.connected:
            # A socket that has just broken raises here before nats-py has noticed: RuntimeError, under uvloop.
            with suppress(OSError, RuntimeError):
                await self._client.publish(subject, payload, inbox)

    async def _on_reply(self, message: Msg) -> None:
        if (reply := self._awaited.get(message.subject)) is None or reply.done():
            return
        if message.headers and message.headers.get("Status") == _NO_RESPONDERS:
            reply.set_exception(nats.errors.NoRespondersError())
        else:
            reply.set_result(message.data)

    def _on_loss(self) -> None:
        for reply in self._awaited.values():
            _fail(reply, nats.errors.ConnectionReconnectingError)

    async def _on_error(self, error: Exception) -> None:
        if isinstance(error, nats.errors.SlowConsumerError):
            _DROPPED.inc()
            description = "messages arrive faster than they are read"
        elif isinstance(error, OSError | nats.errors.Error):
            description = str(error) or type(error).__name__
        else:
            log.error("bug in a subscriber", exc_info=error)
            return
        # An outage brings the same error four times a second.
        if description != self._last_error:
            self._last_error = description
            log.warning("trouble with NATS", error=description)

    async def _on_reconnected(self) -> None:
        self._last_error = ""
        for greet in self.on_reconnection:
            await greet()
        self._reconnected.set()
        log.info("reconnected to NATS")

    async def _on_closed(self) -> None:
        self.closed.set()


def _fail(reply: asyncio.Future[bytes], error: type[nats.errors.Error]) -> None:
    if not reply.done():
        reply.set_exception(error())
