"""Periodic background tasks that keep running after errors."""

import asyncio
from collections.abc import Awaitable, Callable

from prometheus_client import Counter

from .logs import log
from .problems import is_outage

_FAILURES = Counter("landlord_loop_failures_total", "Rounds of background work that raised.", ["loop"])

_PAUSE_AFTER_FAILURE_S = 0.5


class BackgroundTasks:
    """A replica's periodic tasks. A round that raises is logged and counted, and the task runs again."""

    def __init__(self) -> None:
        self._tasks: list[asyncio.Task[None]] = []
        self._stopping = False

    def every(self, pause_s: float, work: Callable[[], Awaitable[object]]) -> None:
        """Run `work` now, and again `pause_s` after each time that it returns or raises."""
        self._tasks.append(asyncio.create_task(self._repeat(pause_s, work)))

    async def stop(self) -> None:
        """Cancel every task, and wait for them to end."""
        self._stopping = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _repeat(self, pause_s: float, work: Callable[[], Awaitable[object]]) -> None:
        name = getattr(work, "__qualname__", type(work).__name__)
        # Cancelling is not enough: nats-py and Python 3.11's `wait_for` can swallow it.
        while not self._stopping:
            try:
                await work()
            except Exception as error:
                _FAILURES.labels(name).inc()
                if is_outage(error):
                    log.warning("background work must wait", loop=name, error=str(error))
                else:
                    log.error("background work failed", loop=name, exc_info=error)
                await asyncio.sleep(max(pause_s, _PAUSE_AFTER_FAILURE_S))
            else:
                await asyncio.sleep(pause_s)
