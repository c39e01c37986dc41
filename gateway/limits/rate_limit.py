"""How often one player, or one address, may ask."""

from collections.abc import Callable
from time import monotonic

from landlord import errors

BURST_S = 5
"""A caller who has been quiet may spend this many seconds' allowance at once."""
REMEMBERED = 100_000


class RateLimiter:
    """Each request is a debt that time pays off, and a caller is only the moment at which it will owe nothing."""

    def __init__(self, per_second: int, whose: str, clock: Callable[[], float] = monotonic) -> None:
        self._cost_s = 1 / per_second
        self._max_owed_s = BURST_S - self._cost_s / 2
        self._detail = f"One {whose} may make {per_second} requests a second. Try again shortly."
        self._clock = clock
        self._clear_at_s: dict[str | None, float] = {}

    def count(self, caller: str | None) -> None:
        now_s = self._clock()
        clear_at_s = max(self._clear_at_s.get(caller, now_s), now_s)
        if clear_at_s - now_s > self._max_owed_s:
            raise errors.TOO_MANY_REQUESTS(cause=self._detail)
        if len(self._clear_at_s) >= REMEMBERED:
            self._forget(now_s)
        self._clear_at_s[caller] = clear_at_s + self._cost_s

    def _forget(self, now_s: float) -> None:
        """Those who owe the most are kept, so that a crowd of newcomers clears nobody's large debt."""
        owing = [(at_s, caller) for caller, at_s in self._clear_at_s.items() if at_s > now_s]
        owing.sort(key=lambda debt: debt[0])
        self._clear_at_s = {caller: at_s for at_s, caller in owing[-REMEMBERED // 2 :]}
