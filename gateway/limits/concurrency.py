"""An adaptive concurrency limiter, which sheds load once the services' replies are late.

A fixed limit will not do. One that lets a burst through is, under a lasting flood, a queue so long that every request
in it times out. Nor can a flood be told from a burst as it begins, so the services are given only what they have shown
that they can serve. The rest queue here, where they cost nothing and no call's timeout is running.
"""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from time import monotonic

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.counts import SparseCounter
from landlord.runtime.limits import Limits

MIN_LIMIT = 256
"""The floor while replies are late but still come, so that a brief stall refuses nobody with a few hundred games."""
MIN_LIMIT_IN_FAILURE = 16
"""The floor once replies take twice the target latency, which is when the second attempt at a call times out."""
LIGHT_LOAD = 8
"""A caller with fewer requests in flight than this is not the flood, and may go a quarter over the limit."""
FEW_CALLERS = 16
"""With fewer active callers than this, a light one is let in even if the limit has just shrunk below the load."""

_OVERLOADED = "The gateway has too many requests in hand."
_ADJUST_EVERY_S = 0.5
# One late batch is a burst, or a replica that has died.
_LATE_FOR_S = 1.0
# Clients that were told to wait a second are not gone.
_CALM_FOR_S = 3.0


class AdaptiveConcurrencyLimiter:
    """Limits requests in flight: loosely while replies are in time, and by measured throughput once they are late."""

    def __init__(
        self, limits: Limits, clock: Callable[[], float] = monotonic, on_shed: Callable[[str], None] = lambda _: None
    ) -> None:
        """`on_shed` is told the cause whenever a caller is refused that is not itself the flood."""
        self._on_shed = on_shed
        self.limit = self._max_limit = limits.requests_in_hand
        self.in_flight = 0
        """Requests that are running or queued."""
        self.arriving = 0
        """Requests let in during this iteration of the event loop, which have yet to call `acquire`."""
        self._running, self._max_running = 0, MIN_LIMIT
        self._waiters: deque[asyncio.Future[bool]] = deque()
        self._reply_s = limits.reply_ms / 1000
        self._clock = clock
        self._by_caller = SparseCounter()
        self._in_time = self._late = 0
        self._is_failing = False
        self._adjusted_at_s, self._refused_at_s = clock(), -math.inf
        self._late_since_s: float | None = None

    @property
    def is_full(self) -> bool:
        """Whether the limit has been reached."""
        return self.in_flight + self.arriving >= self.limit

    def check(self, caller: str | None) -> None:
        """Raise `ProblemError` if a request from this caller should be shed."""
        if not self.is_full:
            return
        limit = self._max_limit if len(self._by_caller) < FEW_CALLERS else self.limit
        if self._by_caller[caller] >= LIGHT_LOAD or self.in_flight + self.arriving >= limit + limit // 4:
            raise self._shed(caller)

    def take(self, caller: str | None) -> float:
        """Take a slot without queueing, and return the time for `release`. Raises `ProblemError` if shed."""
        self._enter(caller)
        self._running += 1
        return self._clock()

    async def acquire(self, caller: str | None) -> float:
        """Queue for a slot, and return the time for `release`. Raises `ProblemError` if shed or queued too long."""
        over = self._running - self._max_running
        # In a crowd everybody is light, and if all overtook, the queue would never move.
        may_overtake = self._by_caller[caller] < LIGHT_LOAD and len(self._by_caller) < self._max_running
        if over < 0 or (may_overtake and over < self._max_running // 4):
            return self.take(caller)
        self._enter(caller)
        loop = asyncio.get_running_loop()
        self._waiters.append(waiter := loop.create_future())
        # As long as its two attempts at a call could have taken.
        timer = loop.call_later(2 * self._reply_s, _time_out, waiter)
        try:
            if not await waiter:
                raise self._shed(caller)
        except BaseException:
            # It may have been cancelled just as it was given a slot.
            self._running -= waiter.done() and not waiter.cancelled() and waiter.result()
            self._leave(caller)
            raise
        finally:
            timer.cancel()
        return self._clock()

    def release(self, caller: str | None, taken_at_s: float) -> None:
        """Give back a slot, and record the request's latency."""
        now_s = self._clock()
        if now_s - taken_at_s < self._reply_s:
            self._in_time += 1
        else:
            self._late += 1
            self._is_failing |= now_s - taken_at_s >= 2 * self._reply_s
        if now_s - self._adjusted_at_s >= _ADJUST_EVERY_S:
            self._adjust_limit(now_s)
        self._running -= 1
        self._leave(caller)

    def _enter(self, caller: str | None) -> None:
        if not self.in_flight and (now_s := self._clock()) - self._adjusted_at_s > _CALM_FOR_S:
            # What was learnt before a lull says nothing about the next burst.
            self._late_since_s, self._adjusted_at_s = None, now_s
            self._reset_limit(served=0)
        self.check(caller)
        self.in_flight += 1
        self._by_caller.add(caller)

    def _leave(self, caller: str | None) -> None:
        self.in_flight -= 1
        self._by_caller.remove(caller)
        while self._waiters and self._running < self._max_running:
            if not (waiter := self._waiters.popleft()).done():
                self._running += 1
                waiter.set_result(True)

    def _shed(self, caller: str | None) -> ProblemError:
        self._refused_at_s = self._clock()
        if self._by_caller[caller] < LIGHT_LOAD:
            self._on_shed(_OVERLOADED)
        return errors.OVERLOADED(cause=_OVERLOADED)

    def _reset_limit(self, served: int) -> None:
        self.limit, self._max_running, self._is_failing = self._max_limit, max(MIN_LIMIT, served), False

    def _adjust_limit(self, now_s: float) -> None:
        if self._late <= self._in_time:
            self._late_since_s = None
        elif self._late_since_s is None:
            self._late_since_s = now_s
        is_behind = self._late_since_s is not None and now_s - self._late_since_s >= _LATE_FOR_S
        # As many as are served in half the time that a reply may take.
        served = round(self._in_time / (now_s - self._adjusted_at_s) * self._reply_s / 2)
        if is_behind or now_s - self._refused_at_s < _CALM_FOR_S:
            floor = MIN_LIMIT_IN_FAILURE if self._is_failing else MIN_LIMIT
            self.limit = self._max_running = min(self._max_limit, max(floor, served))
        else:
            self._reset_limit(served)
        self._in_time, self._late, self._adjusted_at_s = 0, 0, now_s


def _time_out(waiter: asyncio.Future[bool]) -> None:
    if not waiter.done():
        waiter.set_result(False)
