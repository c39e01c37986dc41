"""Replicas for the runtime's tests: in this process where that will do, and as children where a test signals them."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.partitioning import partition_of, rank
from landlord.runtime.service import Service
from landlord.runtime.settings import Settings
from tests.support.processes import ambient_environment

MIGRATIONS = Path(__file__).with_name("migrations")


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def game_that_falls_to(replica: str, bus: Bus, service: str = "board") -> str:
    games = (f"game-{number}" for number in range(1000))
    return next(game for game in games if rank(bus.replicas(service), partition_of(game))[0] == replica)


class Process:
    """A run of `sleepy_board`."""

    def __init__(self, environment: dict[str, str], log: Path) -> None:
        self._log = log
        with log.open("wb") as stderr:
            command = [sys.executable, "-m", "tests.support.services.sleepy_board"]
            self.child = subprocess.Popen(command, env=environment, stderr=stderr, cwd=Path(__file__).parents[3])

    @property
    def replica(self) -> str:
        return str(self.logged("serving metrics")[0]["replica"])

    def logged(self, event: str) -> list[dict[str, Any]]:
        whole_lines = self._log.read_text().split("\n")[:-1]
        return [line for line in map(json.loads, whole_lines) if line["event"] == event]

    async def wait_for(self, event: str) -> None:
        await until(lambda: self.logged(event))

    async def exit_code(self) -> int:
        return await asyncio.to_thread(self.child.wait, 20)


class Replicas(AsyncExitStack):
    def __init__(self, environment: dict[str, str], logs: Path) -> None:
        super().__init__()
        self.environment = environment
        self._logs = logs

    async def connect(self, name: str) -> Service:
        return await self.enter_async_context(Service(name, Settings(self.environment)))

    async def run(self, service: Service) -> None:
        task = asyncio.create_task(service.run())
        self.push_async_callback(asyncio.wait_for, task, None)
        self.callback(service.stop)
        await until(lambda: service.bus.replica in service.bus.replicas(service.bus.service))

    def spawn(self) -> Process:
        log = self._logs / f"{len(list(self._logs.glob('*.log')))}.log"
        process = Process(ambient_environment() | self.environment, log)
        self.callback(process.child.wait)
        self.callback(process.child.kill)
        return process

    async def spawn_boards(self, count: int) -> tuple[Bus, list[Process]]:
        """Processes, and a caller that has heard them all."""
        boards = [self.spawn() for _ in range(count)]
        caller = (await self.connect("gateway")).bus
        await until(lambda: len(caller.replicas("board")) == count)
        return caller, boards
