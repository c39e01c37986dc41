"""A work queue that keeps the order within each game, while games do not wait for one another."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextvars import Context, copy_context

Work = Callable[[], Awaitable[None]]


class KeyedQueue:
    """Runs work in order for each key, and concurrently across keys."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[str | None, deque[tuple[Work, Context]]] = {}
        self._tasks: dict[str | None, asyncio.Task[None]] = {}
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def add(self, key: str | None, work: Work) -> None:
        """Queue work behind any with the same key. It runs in a copy of the current `contextvars` context."""
        self._count += 1
        if key in self._tasks:
            self._waiting.setdefault(key, deque()).append((work, copy_context()))
        else:
            self._tasks[key] = self._loop.create_task(self._run(key, work))

    async def finish(self) -> None:
        """Wait until all queued work is done."""
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def _run(self, key: str | None, work: Work) -> None:
        try:
            await work()
        finally:
            self._count -= 1
            if waiting := self._waiting.get(key):
                work, context = waiting.popleft()
                self._tasks[key] = self._loop.create_task(self._run(key, work), context=context)
            else:
                self._waiting.pop(key, None)
                del self._tasks[key]
