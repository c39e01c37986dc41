"""When a service looks for garbage in cycles. Nearly all else is freed at once, by its count of references.

Python goes by how many objects there are more than before. While games and streams only replace theirs, the young
ones pile up unexamined, and then stop the process for a large part of a second.
"""

import gc
import sys
from time import monotonic

COLLECT_S = 0.2

_GROWTH = 1.5
# For garbage that is large without being many objects.
_LONGEST_S = 600.0


class Collector:
    def __init__(self) -> None:
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, 2**30)
        self._note_full_collection()

    async def collect(self) -> None:
        """The young each time, which is brief, and all only when there may be much to gain."""
        gc.collect(1)
        if sys.getallocatedblocks() > _GROWTH * self._blocks or monotonic() - self._at_s > _LONGEST_S:
            gc.collect()
            self._note_full_collection()

    def _note_full_collection(self) -> None:
        self._blocks, self._at_s = sys.getallocatedblocks(), monotonic()
