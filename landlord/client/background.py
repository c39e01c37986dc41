"""The background event loop of blocking clients, which lets them work in any thread, even one with a loop."""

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
    """Run a coroutine on the background loop, and wait for it. Raises `RuntimeError` on the loop's own thread."""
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
    """Wrap an async generator as a blocking one."""
    lock = asyncio.Lock()

    async def step() -> T:
        async with lock:
            return await anext(source)

    async def close() -> None:
        # A step that was interrupted has to finish its own clean-up first.
        async with lock:
            await source.aclose()

    try:
        with suppress(StopAsyncIteration):
            while True:
                yield run(step())
    finally:
        # The garbage collector may get here at exit or on the loop's own thread, where waiting would never end.
        if not sys.is_finalizing() and threading.current_thread().name != _THREAD:
            run(close())


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """Start the background loop, once for each process, since a fork does not copy the thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=_THREAD, daemon=True).start()
    return loop
