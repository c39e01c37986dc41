"""A shorter way into and out of nats-py, whose coroutines and queues cost a message more than its socket does.

Connecting, parsing, flushing and subscribing again stay its own work. This rests on private names: a test covers each.
"""

import asyncio
from collections.abc import Callable
from typing import Any

import nats.errors
from msgspec import Struct
from nats.aio.subscription import Subscription

from ...logs import log
from .reconnecting import ReconnectingNatsClient

_NO_RESPONDERS = b"NATS/1.0 503"


class Message(Struct, gc=False):
    subject: str
    inbox: str
    """Where a reply goes, if one is wanted."""
    data: bytes
    has_bounced: bool
    """It is from NATS itself, which found nobody to take a request."""


OnMessage = Callable[[Message], None]


class PatchedNatsClient(ReconnectingNatsClient):
    def __init__(self, on_loss: Callable[[], None]) -> None:
        super().__init__(on_loss)
        self._listeners: dict[int, OnMessage] = {}

    def send(self, subject: str, inbox: str, payload: bytes) -> None:
        """It goes out with all else that is sent in this turn of the event loop. The subject is not checked."""
        if (size := len(payload)) > self._max_payload:
            raise nats.errors.MaxPayloadError
        self._pending.append(b"PUB %b %b %d\r\n%b\r\n" % (subject.encode(), inbox.encode(), size, payload))
        self._pending_data_size += len(self._pending[-1])
        if self._flusher_task and self._flusher_task.done():
            # Nothing would go out again. A new connection has a new flusher.
            self.abort()
        elif self._flush_queue is not None and self._flush_queue.empty():
            self._flush_queue.put_nowait(asyncio.Future())

    async def listen(self, subject: str, on_message: OnMessage) -> Subscription:
        """Each message is handed over as it is read, so none queues up in this process."""
        self._listeners[self._sid + 1] = on_message
        return await self.subscribe(subject)

    async def _send_ping(self, future: "asyncio.Future[Any] | None" = None) -> None:
        """nats-py sends it ahead of what is waiting, so a subscription that drains could lose its last messages."""
        if future and self._pending and self._transport:
            self._transport.writelines(self._pending)
            self._pending, self._pending_data_size = [], 0
        await super()._send_ping(future)

    async def _process_msg(self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes) -> None:
        if on_message := self._listeners.get(sid):
            has_bounced = bool(headers) and headers.startswith(_NO_RESPONDERS)
            try:
                on_message(Message(subject.decode(), reply.decode(), data, has_bounced))
            except Exception as error:
                log.error("bug in a subscriber", exc_info=error)

    def _remove_sub(self, sid: int, max_msgs: int = 0) -> None:
        self._listeners.pop(sid, None)
        super()._remove_sub(sid, max_msgs)
