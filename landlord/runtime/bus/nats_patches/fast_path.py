"""A fast path for publishing and delivering messages, around nats-py's coroutines and its queue for each subscription.

Connecting, parsing, flushing and resubscribing stay nats-py's work. It is kept for speed. Against `publish` and a
subscription's callback, one game alone makes 7.6% more moves a second (95% interval 5.5 to 9.6; median of 150 pairs
of runs, switched in turns on one stack). At 600 moves a second the plain way takes 4.1% more CPU (1.2 to 5.3; 100
pairs). At full load a microbenchmark puts the saving at 2% of a move's CPU, which is within the noise of such pairs.
"""

import asyncio
from collections.abc import Callable

import nats.errors
from msgspec import Struct
from nats.aio.subscription import Subscription

from ...logs import log
from .reconnecting import ReconnectingNatsClient

_NO_RESPONDERS = b"NATS/1.0 503"


class Message(Struct, gc=False):
    """A message received from NATS."""

    subject: str
    inbox: str
    """Where a reply goes, if one is wanted."""
    data: bytes
    has_bounced: bool
    """Whether this is NATS's own reply that nobody subscribes to a request's subject."""


OnMessage = Callable[[Message], None]


class PatchedNatsClient(ReconnectingNatsClient):
    """A NATS client that publishes and delivers messages through plain calls, with no coroutine or queue."""

    def __init__(self, on_loss: Callable[[], None]) -> None:
        super().__init__(on_loss)
        self._listeners: dict[int, OnMessage] = {}

    def send(self, subject: str, inbox: str, payload: bytes) -> None:
        """Publish a message, in one write with all others of this iteration of the event loop.

        Raises `MaxPayloadError`. The subject is not validated.
        """
        if (size := len(payload)) > self._max_payload:
            raise nats.errors.MaxPayloadError
        self._pending.append(b"PUB %b %b %d\r\n%b\r\n" % (subject.encode(), inbox.encode(), size, payload))
        self._pending_data_size += len(self._pending[-1])
        if self._flusher_task and self._flusher_task.done():
            # With the flusher dead, nothing would be sent again. Reconnecting starts a new one.
            self.abort()
        elif self._flush_queue is not None and self._flush_queue.empty():
            self._flush_queue.put_nowait(asyncio.Future())

    async def listen(self, subject: str, on_message: OnMessage) -> Subscription:
        """Subscribe, and call `on_message` as each message is parsed, so that none queues up in this process."""
        self._listeners[self._sid + 1] = on_message
        return await self.subscribe(subject)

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
