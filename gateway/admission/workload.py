"""How many requests to have in hand: many while replies come in time, and only what can be served once they do not.

A fixed number will not do. One that lets a burst through is, under a lasting flood, a queue so long that every
request in it times out.
"""

from collections.abc import Callable
from time import monotonic

from landlord.runtime.limits import Limits
from landlord.runtime.problems import ProblemError
from landlord.runtime.tally import Tally

LEAST_ROOM = 256
"""While replies are late but come, so that a stumble refuses nobody who plays a few hundred games."""
LEAST_ROOM_IN_FAILURE = 16
"""Once they take twice as long as they may, which is when the second attempt at a call times out."""
LIGHT_LOAD = 8
"""A caller with fewer in hand than this is not the flood, and may use a quarter more room."""

_REVIEW_S = 0.5
# One late batch is a burst, or a replica that has died.
_LATE_FOR_S = 1.0
# Clients that were told to wait a second are not gone.
_CALM_FOR_S = 3.0


class Workload:
    def __init__(self, limits: Limits, clock: Callable[[], float] = monotonic) -> None:
        self.room = self._most_room = limits.requests_in_hand
        self.in_hand = 0
        self.arriving = 0
        """Let in during this turn of the event loop, and not yet taken."""
        self._reply_s = limits.reply_ms / 1000
        self._clock = clock
        self._held = Tally()
        self._in_time = self._late = 0
        self._is_failing = False
        self._reviewed_at_s = self._refused_at_s = clock()
        self._late_since_s: float | None = None

    @property
    def is_full(self) -> bool:
        return self.in_hand + self.arriving >= self.room

    def check(self, caller: str | None) -> None:
        over = self.in_hand + self.arriving - self.room
        if over >= 0 and (self._held[caller] >= LIGHT_LOAD or over >= self.room // 4):
            self._refused_at_s = self._clock()
            raise ProblemError(503, "overloaded", "The gateway has too many requests in hand. Try again shortly.")

    def take(self, caller: str | None) -> float:
        """Gives the time, for `release`."""
        now_s = self._clock()
        if not self.in_hand and now_s - self._reviewed_at_s > _CALM_FOR_S:
            # What was learnt before a lull says nothing about the next burst.
            self._late_since_s, self._reviewed_at_s = None, now_s
            self._open_wide()
        self.check(caller)
        self.in_hand += 1
        self._held.add(caller)
        return now_s

    def release(self, caller: str | None, taken_at_s: float) -> None:
        self.in_hand -= 1
        self._held.remove(caller)
        now_s = self._clock()
        if now_s - taken_at_s < self._reply_s:
            self._in_time += 1
        else:
            self._late += 1
            self._is_failing |= now_s - taken_at_s >= 2 * self._reply_s
        if now_s - self._reviewed_at_s >= _REVIEW_S:
            self._review(now_s)

    def _open_wide(self) -> None:
        self.room, self._is_failing = self._most_room, False

    def _review(self, now_s: float) -> None:
        if self._late <= self._in_time:
            self._late_since_s = None
        elif self._late_since_s is None:
            self._late_since_s = now_s
        is_behind = self._late_since_s is not None and now_s - self._late_since_s >= _LATE_FOR_S
        is_shedding = self.room < self._most_room and now_s - self._refused_at_s < _CALM_FOR_S
        if is_behind or is_shedding:
            # As many as are served in half the time that a reply may take.
            served = self._in_time / (now_s - self._reviewed_at_s) * self._reply_s / 2
            least = LEAST_ROOM_IN_FAILURE if self._is_failing else LEAST_ROOM
            self.room = min(self._most_room, max(least, round(served)))
        else:
            self._open_wide()
        self._in_time, self._late, self._reviewed_at_s = 0, 0, now_s
