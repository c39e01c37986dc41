"""When a service looks for garbage in cycles. Nearly all else is freed at once, by its count of references.

Python goes by how many objects there are more than before. While games and streams only replace theirs, the young
ones pile up unexamined, and then stop the process for a large part of a second.
"""

import gc
import sys
from time import monotonic

COLLECT_S = 0.2

_GROWTH = 1.5
# Garbage can be large without being many objects, so all is examined anyway, as often as this allows.
_SHARE_OF_THE_TIME = 0.002
_MIN_PAUSE_S = 10.0


class GcScheduler:
    def __init__(self) -> None:
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, 2**30)
        self._plan_the_next(took_s=0)

    async def collect(self) -> None:
        """The young each time, which is brief, and all only now and then."""
        gc.collect(1)
        if (now_s := monotonic()) >= self._due_at_s or sys.getallocatedblocks() > self._max_blocks:
            gc.collect()
            self._plan_the_next(monotonic() - now_s)

    def _plan_the_next(self, took_s: float) -> None:
        self._max_blocks = _GROWTH * sys.getallocatedblocks()
        self._due_at_s = monotonic() + max(_MIN_PAUSE_S, took_s / _SHARE_OF_THE_TIME)
