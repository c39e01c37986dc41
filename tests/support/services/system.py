"""Boards and trading in the test's own process, on real NATS and Postgres, with the test as their gateway."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any, Self

import asyncpg
import structlog

from landlord.runtime.service import Service
from landlord.runtime.settings import Settings
from landlord.services.board import main as board
from landlord.services.trading import main as trading
from tests.support.services.replicas import until

_INSTALL = {"board": board.install, "trading": trading.install}


class System(AsyncExitStack):
    def __init__(self, environment: dict[str, str]) -> None:
        super().__init__()
        self.environment = environment
        self._running: dict[Service, asyncio.Task[None]] = {}

    async def __aenter__(self) -> Self:
        # By default structlog draws a traceback with Rich, which stalls every replica here for seconds.
        self.callback(structlog.configure, **structlog.get_config())
        structlog.configure(
            processors=[structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback)],
            wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        )
        # The test calls from a replica that is on no roll, so that it can go on while every gateway is stopped.
        self.bus = (await self.enter_async_context(Service("test", Settings(self.environment)))).bus
        self.push_async_callback(self.stop)
        return self

    async def start(
        self, name: str, install: Callable[[Service], Awaitable[object]] | None = None, **settings: str
    ) -> Service:
        """Any service but the board and trading only announces itself, unless `install` gives it more to do."""
        service = Service(name, Settings(self.environment | settings))

        async def run() -> None:
            async with service:
                if get_ready := install or _INSTALL.get(name):
                    await get_ready(service)
                await service.run()

        task = self._running[service] = asyncio.create_task(run())
        await until(lambda: task.done() or service.bus.replica in self.bus.replicas(name))
        if task.done():
            task.result()
        return service

    def replicas(self, name: str) -> list[Service]:
        return [service for service in self._running if service.bus.service == name]

    async def stop(self, *names: str) -> None:
        """Stop every replica of these services, or of all."""
        await self.stop_replicas(*(each for each in self._running if not names or each.bus.service in names))

    async def stop_replicas(self, *replicas: Service) -> None:
        for replica in replicas:
            replica.stop()
        await asyncio.gather(*map(self._running.pop, replicas))

    async def restart(self, name: str) -> None:
        await self.stop(name)
        await self.start(name)

    async def connect(self) -> "asyncpg.Connection[asyncpg.Record]":
        connection = await asyncpg.connect(self.environment["LANDLORD_DATABASE_URL"])
        self.callback(connection.terminate)
        return connection

    async def sql(self, query: str, *arguments: object) -> list[tuple[Any, ...]]:
        connection = await self.connect()
        try:
            return [tuple(row) for row in await connection.fetch(query, *arguments)]
        finally:
            await connection.close()
