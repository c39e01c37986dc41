"""How many requests to have in hand: many while replies come in time, and only what can be served once they do not.

A fixed number will not do. One that lets a burst through is, under a lasting flood, a queue so long that every
request in it times out. Nor can a flood be told from a burst as it begins, so the services are given only what they
have shown that they can serve. The rest wait here, where they cost nothing and no call's time is running.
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
"""While replies are late but come, so that a stumble refuses nobody who plays a few hundred games."""
MIN_LIMIT_IN_FAILURE = 16
"""Once they take twice as long as they may, which is when the second attempt at a call times out."""
LIGHT_LOAD = 8
"""A caller with fewer in hand than this is not the flood, and may use a quarter more room."""
FEW_CALLERS = 16
"""While no more have anything in hand, a light one is let in even though the room has just shrunk below the rest."""

_OVERLOADED = "The gateway has too many requests in hand."
_REVIEW_S = 0.5
# One late batch is a burst, or a replica that has died.
_LATE_FOR_S = 1.0
# Clients that were told to wait a second are not gone.
_CALM_FOR_S = 3.0


class AdaptiveConcurrencyLimiter:
    def __init__(
        self, limits: Limits, clock: Callable[[], float] = monotonic, on_shed: Callable[[str], None] = lambda _: None
    ) -> None:
        """`on_shed` is told the cause whenever a caller is refused that is not itself the flood."""
        self._on_shed = on_shed
        self.limit = self._max_limit = limits.requests_in_hand
        self.in_flight = 0
        """With those that wait their turn."""
        self.arriving = 0
        """Let in during this turn of the event loop, and not yet taken."""
        self._at_work, self._max_at_work = 0, MIN_LIMIT
        self._turns: deque[asyncio.Future[bool]] = deque()
        self._reply_s = limits.reply_ms / 1000
        self._clock = clock
        self._held = SparseCounter()
        self._in_time = self._late = 0
        self._is_failing = False
        self._reviewed_at_s, self._refused_at_s = clock(), -math.inf
        self._late_since_s: float | None = None

    @property
    def is_full(self) -> bool:
        return self.in_flight + self.arriving >= self.limit

    def check(self, caller: str | None) -> None:
        if not self.is_full:
            return
        limit = self._max_limit if len(self._held) < FEW_CALLERS else self.limit
        if self._held[caller] >= LIGHT_LOAD or self.in_flight + self.arriving >= limit + limit // 4:
            raise self._refusal(caller)

    def take(self, caller: str | None) -> float:
        """Gives the time, for `release`."""
        self._hold(caller)
        self._at_work += 1
        return self._clock()

    async def acquire(self, caller: str | None) -> float:
        """The same, once the services have room for it."""
        over = self._at_work - self._max_at_work
        # In a crowd everybody is light, and those who had to wait would never get their turn.
        may_overtake = self._held[caller] < LIGHT_LOAD and len(self._held) < self._max_at_work
        if over < 0 or (may_overtake and over < self._max_at_work // 4):
            return self.take(caller)
        self._hold(caller)
        loop = asyncio.get_running_loop()
        self._turns.append(turn := loop.create_future())
        # As long as its two attempts at a call could have taken.
        impatience = loop.call_later(2 * self._reply_s, _pass_over, turn)
        try:
            if not await turn:
                raise self._refusal(caller)
        except BaseException:
            # It may have been cancelled just as its turn came.
            self._at_work -= turn.done() and not turn.cancelled() and turn.result()
            self._let_go(caller)
            raise
        finally:
            impatience.cancel()
        return self._clock()

    def release(self, caller: str | None, taken_at_s: float) -> None:
        now_s = self._clock()
        if now_s - taken_at_s < self._reply_s:
            self._in_time += 1
        else:
            self._late += 1
            self._is_failing |= now_s - taken_at_s >= 2 * self._reply_s
        if now_s - self._reviewed_at_s >= _REVIEW_S:
            self._review(now_s)
        self._at_work -= 1
        self._let_go(caller)

    def _hold(self, caller: str | None) -> None:
        if not self.in_flight and (now_s := self._clock()) - self._reviewed_at_s > _CALM_FOR_S:
            # What was learnt before a lull says nothing about the next burst.
            self._late_since_s, self._reviewed_at_s = None, now_s
            self._open_wide(served=0)
        self.check(caller)
        self.in_flight += 1
        self._held.add(caller)

    def _let_go(self, caller: str | None) -> None:
        self.in_flight -= 1
        self._held.remove(caller)
        while self._turns and self._at_work < self._max_at_work:
            if not (turn := self._turns.popleft()).done():
                self._at_work += 1
                turn.set_result(True)

    def _refusal(self, caller: str | None) -> ProblemError:
        self._refused_at_s = self._clock()
        if self._held[caller] < LIGHT_LOAD:
            self._on_shed(_OVERLOADED)
        return errors.OVERLOADED(cause=_OVERLOADED)

    def _open_wide(self, served: int) -> None:
        self.limit, self._max_at_work, self._is_failing = self._max_limit, max(MIN_LIMIT, served), False

    def _review(self, now_s: float) -> None:
        if self._late <= self._in_time:
            self._late_since_s = None
        elif self._late_since_s is None:
            self._late_since_s = now_s
        is_behind = self._late_since_s is not None and now_s - self._late_since_s >= _LATE_FOR_S
        # As many as are served in half the time that a reply may take.
        served = round(self._in_time / (now_s - self._reviewed_at_s) * self._reply_s / 2)
        if is_behind or now_s - self._refused_at_s < _CALM_FOR_S:
            least = MIN_LIMIT_IN_FAILURE if self._is_failing else MIN_LIMIT
            self.limit = self._max_at_work = min(self._max_limit, max(least, served))
        else:
            self._open_wide(served)
        self._in_time, self._late, self._reviewed_at_s = 0, 0, now_s


def _pass_over(turn: asyncio.Future[bool]) -> None:
    if not turn.done():
        turn.set_result(False)
