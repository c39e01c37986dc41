import gc
import sys
import time
import weakref

import pytest

from landlord.runtime import gc_tuning
from landlord.runtime.gc_tuning import GcScheduler


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def thresholds():
    before = gc.get_threshold()
    yield
    gc.set_threshold(*before)


async def test_young_garbage_goes_in_the_next_round():
    sweeper, knot = GcScheduler(), weakref.ref(Knot())
    await sweeper.collect()
    assert knot() is None


@pytest.mark.parametrize("cause", ["growth", "time"])
async def test_old_garbage_goes_once_memory_has_grown_or_time_has_passed(cause, monkeypatch):
    sweeper, kept = GcScheduler(), Knot()
    await sweeper.collect()
    knot, kept = weakref.ref(kept), None
    if cause == "growth":
        kept = [object() for _ in range(sys.getallocatedblocks())]
    else:
        monkeypatch.setattr(gc_tuning, "monotonic", lambda: time.monotonic() + 3600)
    await sweeper.collect()
    assert knot() is None
