"""Garbage collection on a timer, to keep its pauses short.

Python collects cycles when the number of objects has grown. While games and streams only replace theirs, young objects
pile up unexamined, and then stop the process for a large part of a second. Nearly all other garbage is freed at once,
by reference counting.
"""

import gc
import sys
from time import monotonic

COLLECT_S = 0.2

_GROWTH = 1.5
# Garbage can be large without being many objects, so full collections also run as often as this allows.
_MAX_TIME_FRACTION = 0.002
_MIN_PAUSE_S = 10.0


class GcScheduler:
    """Turns off Python's automatic full collections, and runs them when memory has grown or time has passed."""

    def __init__(self) -> None:
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, 2**30)
        self._schedule_full_collection(took_s=0)

    async def collect(self) -> None:
        """Collect the young generations, which is brief, and all of them if that is due."""
        gc.collect(1)
        if (now_s := monotonic()) >= self._due_at_s or sys.getallocatedblocks() > self._max_blocks:
            gc.collect()
            self._schedule_full_collection(monotonic() - now_s)

    def _schedule_full_collection(self, took_s: float) -> None:
        self._max_blocks = _GROWTH * sys.getallocatedblocks()
        self._due_at_s = monotonic() + max(_MIN_PAUSE_S, took_s / _MAX_TIME_FRACTION)
