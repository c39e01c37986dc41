"""A service's connections to its own schema in Postgres."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from landlord import errors
from landlord.errors import ProblemError

from ..clock import clock
from ..logs import log
from .connector import Connector, ReadOnlyError
from .health import DatabaseHealthCheck, DatabaseState

if TYPE_CHECKING:
    Connection: TypeAlias = PoolConnectionProxy[asyncpg.Record]
else:
    Connection = PoolConnectionProxy  # Generic only in the stubs.

POOL_SIZE = 8
_ACQUIRE_TIMEOUT_S = 2.0
_SLOW_S = 0.4
_IDLE_S = 300.0
_NOT_WORTH_TRYING = (DatabaseState.SILENT, DatabaseState.READ_ONLY)
# For one connection that has gone dead while others work, so that `statement_timeout` cannot be heard.
_SILENCE_TIMEOUT_S = 8.0
# With these, a frozen process holds nobody up.
_TIMEOUTS = {"lock_timeout": "1s", "statement_timeout": "5s", "idle_in_transaction_session_timeout": "3s"}
# None of those ends a session whose process froze in the middle of sending a statement, or of reading its result.
_EVICT_THE_FROZEN = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
        AND application_name = current_setting('application_name')
        AND wait_event_type = 'Client' AND xact_start IS NOT NULL AND state_change < now() - interval '3 seconds'
"""
_CHECK = "SELECT clock_timestamp(), current_setting('transaction_read_only')::boolean"

_READ_ONLY = "The database is read-only."
_NOT_ANSWERING = "The database is not answering."
# With these, Postgres answers but stores nothing, so no lookout would notice.
_STORAGE_FAILURES: dict[type[Exception], str] = {
    asyncpg.DiskFullError: "The database's disk is full.",
    asyncpg.PostgresSystemError: "The database cannot use its disk.",
    asyncpg.OutOfMemoryError: "The database is out of memory.",
    asyncpg.InsufficientPrivilegeError: "The database denies Landlord a privilege.",
}
_CAUSES: dict[type[Exception], str] = {
    **_STORAGE_FAILURES,
    ReadOnlyError: _READ_ONLY,
    asyncpg.ReadOnlySQLTransactionError: _READ_ONLY,
    asyncpg.TooManyConnectionsError: "The database has too many connections.",
    asyncpg.InvalidAuthorizationSpecificationError: "The database refuses Landlord's login.",
    asyncpg.LockNotAvailableError: "The database is locked.",
}

PASSING_ERRORS: tuple[type[Exception], ...] = (
    *_CAUSES,
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    # A database that is closed to connections for now.
    asyncpg.ObjectNotInPrerequisiteStateError,
    # What asyncpg raises on a connection whose server has said its last words while it was idle.
    asyncpg.InternalClientError,
)


class DatabaseOutage(ProblemError):
    """Postgres is down, slow, locked, read-only or full. A write that ends in this may have been committed."""

    def __init__(self, cause: str = _NOT_ANSWERING) -> None:
        super().__init__(*errors.UNAVAILABLE_DATABASE(cause=cause).args)
        self.cause = cause

    @classmethod
    def from_error(cls, error: BaseException | None) -> Self:
        """Name the cause in words that anybody may read. Postgres's own are for the log."""
        return cls(next((cause for kind, cause in _CAUSES.items() if isinstance(error, kind)), _NOT_ANSWERING))


class Database:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", connector: Connector, schema: str) -> None:
        self._pool = pool
        self.schema = schema
        self._health_check = DatabaseHealthCheck(connector, self._drop_connections)
        self.on_storage_failure: Callable[[str], None] = lambda cause: None
        self._is_closed = False
        self._taken: set[Connection] = set()
        self._reserved: Connection | None = None
        self._put_down_at_s = 0.0
        self._waiting = 0

    def is_away(self) -> bool:
        return self._health_check.state is not DatabaseState.ANSWERING

    def why_away(self) -> str | None:
        return DatabaseOutage.from_error(self._health_check.error).cause if self.is_away() else None

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str, schema: str, tuning: Mapping[str, str] | None = None) -> AsyncIterator[Self]:
        """Connections are made as they are needed, so Postgres need not be up yet. Each has `tuning` set."""
        settings = {"search_path": schema, "application_name": f"landlord {schema}", **_TIMEOUTS, **(tuning or {})}
        connector = Connector(url, settings)
        pool = await asyncpg.create_pool(
            connect=lambda *_, **options: connector.connect(**options),
            min_size=0,
            max_size=POOL_SIZE,
            command_timeout=_SILENCE_TIMEOUT_S,
            max_inactive_connection_lifetime=_IDLE_S,
            reset=_keep_session,
        )
        database = cls(pool, connector, schema)
        try:
            yield database
        finally:
            database._is_closed = True
            database._health_check.stop()
            # `close` would wait without end on a Postgres that is frozen.
            pool.terminate()

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """A connection on which each statement commits by itself."""
        if self._health_check.state in _NOT_WORTH_TRYING or self._is_closed:
            raise DatabaseOutage.from_error(self._health_check.error)
        slow = asyncio.get_running_loop().call_later(_SLOW_S, self._health_check.check_soon)
        try:
            connection, is_sound = await self._take(), False
            try:
                yield connection
                is_sound = True
            except asyncpg.LockNotAvailableError:
                with suppress(asyncpg.PostgresError, asyncpg.InterfaceError):
                    await connection.execute(_EVICT_THE_FROZEN)
                raise
            except asyncpg.ReadOnlySQLTransactionError:
                # Its fellows are no better, and would stay so after another server had taken over.
                await self._drop_connections()
                raise
            except asyncpg.InterfaceError as error:
                if _is_lost(connection):
                    raise DatabaseOutage from error
                raise
            finally:
                await self._give_back(connection, is_sound)
            self._health_check.note_answer()
        except PASSING_ERRORS as error:
            self._health_check.check_soon()
            outage = DatabaseOutage.from_error(error)
            if isinstance(error, tuple(_STORAGE_FAILURES)):
                log.warning("Postgres refuses a statement", error=error.args[0])
                self.on_storage_failure(outage.cause)
            raise outage from error
        except asyncpg.InterfaceError as error:
            if self._is_closed:
                raise DatabaseOutage from error
            raise
        finally:
            slow.cancel()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Do not call another service from inside: Postgres ends a transaction that idles."""
        async with self.connection() as connection, connection.transaction():
            yield connection

    async def execute(self, query: str, *arguments: object) -> None:
        async with self.connection() as connection:
            await connection.execute(query, *arguments)

    async def fetch(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        async with self.connection() as connection:
            return await connection.fetch(query, *arguments)

    async def fetchrow(self, query: str, *arguments: object) -> asyncpg.Record | None:
        async with self.connection() as connection:
            return await connection.fetchrow(query, *arguments)

    async def fetchval(self, query: str, *arguments: object) -> Any:
        async with self.connection() as connection:
            return await connection.fetchval(query, *arguments)

    async def check(self) -> None:
        """Set the shared clock, and notice if Postgres has turned read-only while nothing was written."""
        async with self.connection() as connection:
            asked_at_s = clock.steady_s()
            ((reading, is_read_only),) = await connection.fetch(_CHECK)
            if is_read_only:
                raise asyncpg.ReadOnlySQLTransactionError("the session is read-only")
            clock.set_from_postgres(reading.timestamp(), asked_at_s)

    async def _take(self) -> Connection:
        if (connection := self._reserved) is not None:
            self._reserved = None
            if monotonic() - self._put_down_at_s > _IDLE_S:
                # As the pool would have done. A firewall may have forgotten it.
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()
            if not _is_lost(connection):
                return connection
            await self._give_back(connection, is_sound=False)
        self._waiting += 1
        try:
            connection = await self._pool.acquire(timeout=_ACQUIRE_TIMEOUT_S)
        finally:
            self._waiting -= 1
        self._taken.add(connection)
        return connection

    async def _give_back(self, connection: Connection, is_sound: bool) -> None:
        """One is kept at hand, since the pool's tasks and timers take longer than a short statement."""
        if is_sound and self._reserved is None and not self._waiting and _is_idle(connection):
            self._reserved, self._put_down_at_s = connection, monotonic()
        else:
            self._taken.remove(connection)
            await self._pool.release(connection)

    async def _drop_connections(self) -> None:
        """Whoever waits on one is told now, and a server that takes over finds the pool free."""
        await self._pool.expire_connections()
        for connection in list(self._taken):
            with suppress(asyncpg.InterfaceError):
                connection.terminate()


class DryRun(Database):
    """The same database, on which every statement is rolled back."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        async with self._database.connection() as connection:
            await connection.execute("BEGIN")
            try:
                yield connection
            finally:
                if not _is_lost(connection):
                    await connection.execute("ROLLBACK")


async def _keep_session(_: object) -> None:
    """Spare the query that asyncpg runs on each release. We keep nothing in a session, and it still rolls back."""


def _is_idle(connection: Connection) -> bool:
    return not _is_lost(connection) and not connection.is_in_transaction()


def _is_lost(connection: Connection) -> bool:
    try:
        return connection.is_closed()
    except asyncpg.InterfaceError:
        # The pool takes a broken connection back from under its user.
        return True
