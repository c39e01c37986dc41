"""The event loop on which blocking clients run, so that they work in any thread, with or without a loop of its own."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncGenerator, Coroutine, Generator
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_THREAD = "landlord.client"
_starting = threading.RLock()


def run(work: Coroutine[Any, Any, T]) -> T:
    if threading.current_thread().name == _THREAD:
        work.close()
        raise RuntimeError("A blocking client cannot be called from `on_session`.")
    with _starting:
        loop = _loop(os.getpid())
    future = asyncio.run_coroutine_threadsafe(work, loop)
    try:
        return future.result()
    finally:
        # After Ctrl-C the work must not go on unseen.
        future.cancel()


def iterate(source: AsyncGenerator[T, None]) -> Generator[T, None, None]:
    turn = asyncio.Lock()

    async def step() -> T:
        async with turn:
            return await anext(source)

    async def close() -> None:
        # A step that was interrupted has to finish its own cleaning first.
        async with turn:
            await source.aclose()

    try:
        with suppress(StopAsyncIteration):
            while True:
                yield run(step())
    finally:
        # The collector may get here at exit or on the loop's own thread, where waiting would never end.
        if not sys.is_finalizing() and threading.current_thread().name != _THREAD:
            run(close())


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a fork does not bring the thread along."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=_THREAD, daemon=True).start()
    return loop
