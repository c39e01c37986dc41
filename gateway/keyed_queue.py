"""Work that keeps its order within a game, while games do not wait for one another."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextvars import Context, copy_context

Work = Callable[[], Awaitable[None]]


class KeyedQueue:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[str | None, deque[tuple[Work, Context]]] = {}
        self._tasks: dict[str | None, asyncio.Task[None]] = {}
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def add(self, lane: str | None, work: Work) -> None:
        """`work` runs in a copy of the present context."""
        self._count += 1
        if lane in self._tasks:
            self._waiting.setdefault(lane, deque()).append((work, copy_context()))
        else:
            self._tasks[lane] = self._loop.create_task(self._run(lane, work))

    async def finish(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def _run(self, lane: str | None, work: Work) -> None:
        try:
            await work()
        finally:
            self._count -= 1
            if waiting := self._waiting.get(lane):
                work, context = waiting.popleft()
                self._tasks[lane] = self._loop.create_task(self._run(lane, work), context=context)
            else:
                self._waiting.pop(lane, None)
                del self._tasks[lane]
