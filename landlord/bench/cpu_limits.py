"""CPU limits that slow the benchmark's own system, so that one machine can send it ten times what it serves."""

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import psutil

from .system import System

BOARD_SHARE = 0.1
"""The share of a core that the throttled board service gets."""

_POLL_S = 0.01
# What a container may save up: its share of the kernel's period of 100 ms.
_MAX_CREDIT_S = 0.1 * BOARD_SHARE


@asynccontextmanager
async def slow_board(system: System) -> AsyncIterator[None]:
    """Throttle the board service by suspending it when its share is used up, as a container's CPU limit would."""
    (board,) = (psutil.Process(service.pid) for service in system.services() if service.name == "board")

    async def throttle() -> None:
        credit_s, at_s, used_s = 0.0, time.perf_counter(), sum(board.cpu_times()[:2])
        while True:
            await asyncio.sleep(_POLL_S)
            then_s, used_then_s, at_s, used_s = at_s, used_s, time.perf_counter(), sum(board.cpu_times()[:2])
            credit_s = min(credit_s + (at_s - then_s) * BOARD_SHARE - (used_s - used_then_s), _MAX_CREDIT_S)
            (board.resume if credit_s >= 0 else board.suspend)()

    throttling = asyncio.create_task(throttle())
    try:
        yield
    finally:
        throttling.cancel()
        board.resume()


@asynccontextmanager
async def one_core(system: System) -> AsyncIterator[None]:
    """Give the whole system one core, Postgres and NATS included, and the benchmark's client the others."""
    if not hasattr(os, "sched_setaffinity") or len(cores := os.sched_getaffinity(0)) < 2:
        raise OSError("This scenario needs Linux, and two cores or more.")
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            for thread in process.threads():
                os.sched_setaffinity(thread.id, {min(cores)})
    os.sched_setaffinity(0, cores - {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
