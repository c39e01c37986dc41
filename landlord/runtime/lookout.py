"""Whether Postgres takes writes. One that is frozen or cut off refuses nothing: it just never answers."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable
from enum import Enum, auto

from prometheus_client import Gauge

from .connector import Connector, ReadOnlyError
from .logs import log

_AWAY = Gauge("landlord_database_away", "1 while this replica cannot reach a Postgres that takes writes.")

# Patience is counted in ticks and not by the clock, so that our own stall is not taken for Postgres's.
_TICK_S = 0.1
_PATIENCE_TICKS = 15
_PAUSE_S = 0.25


class Reach(Enum):
    ANSWERING = auto()
    REFUSING = auto()
    READ_ONLY = auto()
    SILENT = auto()


class Lookout:
    """Tries a fresh connection whenever there is doubt, and goes on trying until one works."""

    def __init__(self, connector: Connector, drop_connections: Callable[[], Awaitable[None]]) -> None:
        self.reach = Reach.ANSWERING
        self.error: Exception | None = None
        """Why the last fresh connection failed."""
        self._connector = connector
        self._drop_connections = drop_connections
        self._host_changes = 0
        self._was_answered = False
        self._task: asyncio.Task[None] | None = None

    def note_answer(self) -> None:
        self._was_answered = True

    def doubt(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._look(), context=contextvars.Context())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _look(self) -> None:
        while (reach := await self._probe()) is not Reach.ANSWERING:
            if reach is not self.reach:
                log.warning("Postgres is away", state=reach.name.lower(), error=str(self.error or "no answer"))
            self.reach = reach
            _AWAY.set(1)
            if reach is Reach.SILENT:
                await self._drop_connections()
            await asyncio.sleep(_PAUSE_S)
        if self._host_changes != self._connector.host_changes:
            self._host_changes = self._connector.host_changes
            log.info("another of Postgres's hosts takes the writes")
            await self._drop_connections()
        if self.reach is not Reach.ANSWERING:
            log.info("Postgres is back")
        self.reach, self.error = Reach.ANSWERING, None
        _AWAY.set(0)

    async def _probe(self) -> Reach:
        self._was_answered = False
        # A busy service has its answer from its other queries, and spares a busy Postgres the connection.
        await asyncio.sleep(_TICK_S)
        if self._was_answered:
            return Reach.ANSWERING
        connecting = asyncio.create_task(self._connect())
        try:
            for _ in range(_PATIENCE_TICKS):
                await asyncio.wait([connecting], timeout=_TICK_S)
                if self._was_answered:
                    return Reach.ANSWERING
                if connecting.done():
                    return connecting.result()
            self.error = None
            return Reach.SILENT
        finally:
            connecting.cancel()

    async def _connect(self) -> Reach:
        try:
            connection = await self._connector.connect()
        except Exception as error:
            self.error = error
            return Reach.READ_ONLY if isinstance(error, ReadOnlyError) else Reach.REFUSING
        connection.terminate()
        return Reach.ANSWERING
