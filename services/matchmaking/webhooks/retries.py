"""The retry schedule of failed deliveries, and when a receiver counts as dead."""

import random
from datetime import timedelta

_MINUTE, _HOUR = 60, 3600
# Quick at first, since a turn does not wait. Ten attempts span about three days.
_PAUSES_S = (5, 30, 2 * _MINUTE, 10 * _MINUTE, _HOUR, 4 * _HOUR, 12 * _HOUR, 24 * _HOUR, 24 * _HOUR)
_LONGEST_ASKED_S = _HOUR
# So that what failed together does not all come back together.
_JITTER = 0.2

DEAD_AFTER = timedelta(days=2)
"""A webhook is turned off when a delivery runs out of retries, if nothing at all has got through for this long."""


def pause_after(failures: int, asked_s: int) -> timedelta | None:
    """Return the backoff before the next attempt, or None if there is none. `asked_s` is the `Retry-After`."""
    if failures > len(_PAUSES_S):
        return None
    pause_s = max(_PAUSES_S[failures - 1], min(asked_s, _LONGEST_ASKED_S))
    return timedelta(seconds=pause_s * random.uniform(1, 1 + _JITTER))
