"""The connection to NATS. Subjects here are relative to the namespace."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from prometheus_client import Counter

from .logs import log

_DROPPED = Counter("landlord_bus_dropped_total", "Messages dropped because this process read them too slowly.")

_RECONNECT_WAIT_S = 0.25
_PING_INTERVAL_S = 2
_FLUSH_TIMEOUT_S = 2


class Link:
    def __init__(self, namespace: str) -> None:
        self._prefix = f"{namespace}."
        self._client = Client()
        self._last_error = ""
        self.closed = asyncio.Event()
        """Set if nats-py gives up for good, as it does on any error that the server reports."""

    @property
    def connected(self) -> bool:
        return self._client.is_connected

    @property
    def max_message_bytes(self) -> int:
        return self._client.max_payload

    async def connect(self, url: str, name: str) -> None:
        """Wait for NATS for as long as it takes, now and whenever the connection breaks."""
        await self._client.connect(
            url,
            name=name,
            inbox_prefix=f"{self._prefix}inbox",
            max_reconnect_attempts=-1,
            reconnect_time_wait=_RECONNECT_WAIT_S,  # type: ignore[arg-type]  # It only goes to `asyncio.sleep`.
            ping_interval=_PING_INTERVAL_S,
            max_outstanding_pings=3,
            flush_timeout=_FLUSH_TIMEOUT_S,
            error_cb=self._on_error,
            reconnected_cb=self._on_reconnected,
            closed_cb=self._on_closed,
        )

    async def close(self) -> None:
        with suppress(OSError):
            await self._client.close()

    async def subscribe(self, subject: str, on_message: Callable[[Msg], Awaitable[None]]) -> Subscription:
        """Messages are handed over one at a time, in order. The subscription outlives a reconnection."""
        return await self._client.subscribe(self._prefix + subject, cb=on_message)

    async def publish(self, subject: str, payload: bytes) -> None:
        await self._send(self._prefix + subject, payload)

    async def reply(self, request: Msg, payload: bytes) -> None:
        await self._send(request.reply, payload)

    async def request(self, subject: str, payload: bytes, timeout_s: float) -> bytes:
        return (await self._client.request(self._prefix + subject, payload, timeout_s)).data

    async def _send(self, subject: str, payload: bytes) -> None:
        # Every message is retried or swept up by somebody, which beats a backlog of stale ones after an outage.
        if self.connected:
            await self._client.publish(subject, payload)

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
        log.info("reconnected to NATS")

    async def _on_closed(self) -> None:
        self.closed.set()
