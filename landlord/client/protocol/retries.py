"""The retry policy: which errors are transient, and how long to wait."""

import random

from ..errors import ApiError

FIRST_PAUSE_S = 0.1
MAX_PAUSE_S = 5.0

_RETRYABLE_STATUSES = (408, 429, 502, 503, 504)


def is_retryable(error: ApiError) -> bool:
    """Whether an error is transient, so that the same request may succeed later."""
    return error.code == "unreachable" or error.status in _RETRYABLE_STATUSES


class Backoff:
    """Exponential backoff with jitter, for the attempts at one request."""

    def __init__(self, deadline: float = float("inf")) -> None:
        self.deadline = deadline
        self._ceiling_s = FIRST_PAUSE_S
        self.failures = 0

    def pause_after(self, error: ApiError, now: float) -> float | None:
        """The delay before the next attempt, or None if the error is permanent or the deadline would pass."""
        self.failures += 1
        # Jitter, so that the clients of a server that has come back do not all call at once.
        pause_s = (error.retry_after_s or 0) + self._ceiling_s * random.uniform(0.5, 1)
        self._ceiling_s = min(2 * self._ceiling_s, MAX_PAUSE_S)
        return pause_s if is_retryable(error) and now + pause_s <= self.deadline else None
