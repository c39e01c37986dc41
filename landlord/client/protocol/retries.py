"""When to try again."""

import random

from ..errors import ApiError

FIRST_PAUSE_S = 0.1
LONGEST_PAUSE_S = 5.0

_PASSING_STATUSES = (408, 429, 502, 503, 504)


def may_pass(error: ApiError) -> bool:
    return error.code == "unreachable" or error.status in _PASSING_STATUSES


class Backoff:
    """The pauses between the attempts at one thing."""

    def __init__(self, deadline: float = float("inf")) -> None:
        self.deadline = deadline
        self._ceiling_s = FIRST_PAUSE_S
        self.failures = 0

    def pause_after(self, error: ApiError, now: float) -> float | None:
        """None if it is no use trying again, or there is no time to."""
        self.failures += 1
        # At random, so that the clients of a server that has come back do not all call at once.
        pause_s = (error.retry_after_s or 0) + self._ceiling_s * random.uniform(0.5, 1)
        self._ceiling_s = min(2 * self._ceiling_s, LONGEST_PAUSE_S)
        return pause_s if may_pass(error) and now + pause_s <= self.deadline else None
