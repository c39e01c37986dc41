"""The clock that all services share, synchronised to Postgres. Use it instead of the machine's, which may be wrong.

A process keeps an offset from its monotonic clock, so reading the time costs no query. Services that have a database
correct the offset from it, and the others from the board service's heartbeats.
"""

import time
from datetime import UTC, datetime

from prometheus_client import Gauge

from .logs import log

# A smaller correction is noise in the measurement.
_MIN_STEP_S = 0.1
_MIN_LOGGED_STEP_S = 1.0
# The longest that the fastest of a board replica's recent heartbeats is assumed to have taken.
_MAX_HEARTBEAT_DELAY_S = 0.05


class Clock:
    """A monotonic clock, with an offset that turns it into the shared time."""

    def __init__(self) -> None:
        self._epoch_s = time.time() - time.monotonic()
        self._reads_postgres = False
        self.offset_s = 0.0
        """What is added to `steady_s` to give the shared time."""
        self.steps = 0
        """How often the shared time has jumped ahead."""

    def now(self) -> datetime:
        """Return the shared time, in UTC."""
        return datetime.fromtimestamp(self.now_s(), UTC)

    def now_s(self) -> float:
        """Return the shared time, in Unix seconds."""
        return time.monotonic() + self._epoch_s + self.offset_s

    def steady_s(self) -> float:
        """Return this process's monotonic time, which starts at the machine's and is never corrected."""
        return time.monotonic() + self._epoch_s

    def set_from_postgres(self, reading_s: float, asked_at_s: float) -> None:
        """Correct the time by what Postgres's clock read between `asked_at_s`, a steady time, and now."""
        self._reads_postgres = True
        self._keep_within(reading_s - self.steady_s(), reading_s - asked_at_s)

    def set_from_board(self, offset_s: float) -> None:
        """Correct the time by the board service's heartbeats, unless this process asks Postgres itself."""
        if not self._reads_postgres:
            self._keep_within(offset_s, offset_s + _MAX_HEARTBEAT_DELAY_S)

    def _keep_within(self, min_offset_s: float, max_offset_s: float) -> None:
        """Make the smallest correction that fits, so that a slow measurement changes nothing."""
        step_s = min(max(self.offset_s, min_offset_s), max_offset_s) - self.offset_s
        self.offset_s += step_s
        self.steps += step_s >= _MIN_STEP_S
        if abs(step_s) >= _MIN_LOGGED_STEP_S:
            log.warning("the clock is set to Postgres's", machine_ahead_s=round(time.time() - self.now_s(), 3))


clock = Clock()

_SKEW = Gauge("landlord_clock_skew_seconds", "How far this machine's clock is ahead of Postgres's.")
_SKEW.set_function(lambda: time.time() - clock.now_s())
