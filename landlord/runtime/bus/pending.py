"""The requests that await a reply, and their timeouts."""

import asyncio
import contextvars
from collections.abc import Callable
from time import monotonic

import nats.errors
from msgspec import Struct

from .nats_patches.fast_path import Message

LATE_S = 0.2
_TICK_S = 0.025

OnLate = Callable[[asyncio.Future[bytes]], None]


class _Request(Struct):
    reply: asyncio.Future[bytes]
    sent_at_s: float
    timeout_s: float
    on_late: OnLate | None


class PendingRequests:
    """Matches replies to requests by inbox. One timer checks all timeouts: one each would cost more than sending."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._by_inbox: dict[str, _Request] = {}
        self._is_ticking = False

    def add(self, inbox: str, timeout_s: float, on_late: OnLate | None) -> asyncio.Future[bytes]:
        """Return the future of a request's reply. `on_late` is called once if it takes longer than `LATE_S`."""
        reply = self._loop.create_future()
        self._by_inbox[inbox] = _Request(reply, monotonic(), timeout_s, on_late)
        if not self._is_ticking:
            self._tick_soon()
        return reply

    def answer(self, message: Message) -> None:
        """Resolve the request that a message replies to, with `NoRespondersError` if nobody was subscribed."""
        if (request := self._by_inbox.pop(message.subject, None)) is None or request.reply.done():
            return
        if message.has_bounced:
            request.reply.set_exception(nats.errors.NoRespondersError())
        else:
            request.reply.set_result(message.data)

    def fail_all(self, error: type[nats.errors.Error]) -> None:
        """Fail every pending request with this error."""
        while self._by_inbox:
            if not (reply := self._by_inbox.popitem()[1].reply).done():
                reply.set_exception(error())

    def _tick_soon(self) -> None:
        self._is_ticking = True
        self._loop.call_later(_TICK_S, self._tick, context=contextvars.Context())

    def _tick(self) -> None:
        now_s = monotonic()
        for inbox, request in list(self._by_inbox.items()):
            waited_s = now_s - request.sent_at_s
            if request.reply.done():
                del self._by_inbox[inbox]
            elif waited_s >= request.timeout_s:
                request.reply.set_exception(nats.errors.TimeoutError())
            elif waited_s >= LATE_S and (on_late := request.on_late):
                request.on_late = None
                on_late(request.reply)
        self._is_ticking = False
        if self._by_inbox:
            self._tick_soon()
