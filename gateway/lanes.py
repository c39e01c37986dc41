"""Work that keeps its order within a game, while games do not wait for one another."""

import asyncio
from collections.abc import Awaitable, Callable


class Lanes:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._last_in_lane: dict[str | None, asyncio.Task[None]] = {}

    def __len__(self) -> int:
        return len(self._tasks)

    def add(self, lane: str | None, work: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(self._run(lane, self._last_in_lane.get(lane), work))
        self._last_in_lane[lane] = task
        self._tasks.add(task)

    async def finish(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks)

    async def _run(
        self, lane: str | None, ahead: asyncio.Task[None] | None, work: Callable[[], Awaitable[None]]
    ) -> None:
        try:
            if ahead:
                await asyncio.wait([ahead])
            await work()
        finally:
            task = asyncio.current_task()
            self._tasks.discard(task)
            if self._last_in_lane[lane] is task:
                del self._last_in_lane[lane]
