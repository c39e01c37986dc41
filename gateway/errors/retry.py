"""Which errors a client is told to retry, and after how long."""

from landlord.errors import ProblemError

_RETRY_AFTER_S = 1
STATUSES_TO_RETRY = (429, 503)


def retry_after_s(problem: ProblemError) -> int | None:
    """Return the seconds that a client should wait before a retry, or None if it should not retry."""
    return (problem.retry_after_s or _RETRY_AFTER_S) if problem.status in STATUSES_TO_RETRY else None
