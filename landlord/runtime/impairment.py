"""Impairment: a replica is running and connected, but is failing or shedding commands."""

from collections.abc import Callable
from time import monotonic

from prometheus_client import Gauge

from .logs import log

# Longer than `Retry-After`, so that clients who keep failing make one continuous outage.
HOLD_S = 2.0

_IMPAIRED = Gauge("landlord_impaired", "1 while this replica fails or sheds commands.")


class Impairment:
    """Holds the cause while this replica is impaired.

    The cause goes out in heartbeats. The board service counts the time as an outage, and `/readyz` names it.
    """

    def __init__(self, on_begin: Callable[[], None], is_degraded: Callable[[], bool]) -> None:
        self.cause: str | None = None
        """A sentence that is safe to show to clients."""
        self.is_held = False
        """Set by whoever can test for the cause's end, to keep it until then."""
        self._on_begin = on_begin
        self._is_degraded = is_degraded
        self._until_s = 0.0

    def note(self, cause: str) -> None:
        """Record that a command has just failed for this cause."""
        self._until_s = monotonic() + HOLD_S
        if self.cause is None and not self._is_degraded():
            self.cause = cause
            log.warning("commands cannot be taken", cause=cause)
            _IMPAIRED.set(1)
            self._on_begin()

    def expire(self) -> None:
        """Forget a cause that has not come up again lately.

        A degraded replica is never impaired: its calls go to the others, and it must not stop their games' clocks.
        """
        if self.cause and (self._is_degraded() or not (self.is_held or monotonic() < self._until_s)):
            log.info("no longer impaired", was=self.cause)
            self.cause = None
            _IMPAIRED.set(0)
