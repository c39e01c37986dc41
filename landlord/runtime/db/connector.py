"""Postgres failover: connecting to whichever of a URL's hosts takes writes."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg

from .postgres_url import parse_postgres_url

if TYPE_CHECKING:
    RawConnection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    RawConnection = asyncpg.Connection  # Generic only in the stubs.

# Every host has been tried by then, which is before the health check reports Postgres as silent.
_TRY_ALL_HOSTS_S = 1.0

# Settings are made by a statement, since PgBouncer refuses or drops those that come with the login.
_CONFIGURE = "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS setting (name, value)"
_INSPECT = "SELECT current_setting('transaction_read_only')::boolean, pg_backend_pid()"


class ReadOnlyError(OSError):
    """The server is a standby, or has been made read-only."""

    def __init__(self) -> None:
        super().__init__("the server is read-only")


class Connector:
    """Connects to the first host that takes writes, starting with the one that did last.

    asyncpg would try the hosts one after another, and so never get past one that is silent.
    """

    def __init__(self, url: str, settings: Mapping[str, str] | None = None) -> None:
        self._url = parse_postgres_url(url)
        self._dsns = list(self._url.dsns)
        self._settings = settings or {}
        self._has_connected = False
        self.host_changes = 0
        """How often it has failed over to another host, which makes the earlier connections suspect."""

    async def connect(self, **options: Any) -> RawConnection:
        """Open a connection with the options of `asyncpg.connect`. Raises its errors or `ReadOnlyError`."""
        untried, stagger_s = list(self._dsns), _TRY_ALL_HOSTS_S / len(self._dsns)
        attempts: dict[asyncio.Task[RawConnection], str] = {}
        errors: list[BaseException] = []
        try:
            while untried or attempts:
                if untried:
                    dsn = untried.pop(0)
                    attempts[asyncio.create_task(self._connect_to(dsn, options))] = dsn
                wait_s = stagger_s if untried else None
                done, _ = await asyncio.wait(attempts, timeout=wait_s, return_when=asyncio.FIRST_COMPLETED)
                for attempt in done:
                    dsn = attempts.pop(attempt)
                    if (error := attempt.exception()) is None:
                        self._prefer(dsn)
                        return attempt.result()
                    errors.append(error)
            # The error of a host that has answered is more telling than that of one that is down.
            raise max(errors, key=lambda error: (not isinstance(error, OSError), isinstance(error, ReadOnlyError)))
        finally:
            for attempt in attempts:
                attempt.cancel()
                attempt.add_done_callback(_discard)

    def _prefer(self, dsn: str) -> None:
        self.host_changes += self._has_connected and dsn != self._dsns[0]
        self._has_connected = True
        self._dsns.sort(key=lambda each: each != dsn)

    async def _connect_to(self, dsn: str, options: Mapping[str, Any]) -> RawConnection:
        async with asyncio.timeout(self._url.connect_timeout_s):
            connection: RawConnection = await asyncpg.connect(
                dsn, ssl=self._url.tls, timeout=self._url.connect_timeout_s, **options
            )
            try:
                await self._prepare(connection)
            except BaseException:
                connection.terminate()
                raise
        return connection

    async def _prepare(self, connection: RawConnection) -> None:
        ((is_read_only, backend),) = await connection.fetch(_INSPECT)
        if is_read_only:
            # A session can stay read-only after its server has stopped being so, and a pooler would lend it again.
            if backend != connection.get_server_pid():
                with suppress(asyncpg.PostgresError, asyncpg.InterfaceError):
                    await connection.execute("SELECT pg_terminate_backend(pg_backend_pid())")
            raise ReadOnlyError
        if self._settings:
            await connection.execute(_CONFIGURE, list(self._settings), list(self._settings.values()))


def _discard(attempt: asyncio.Task[RawConnection]) -> None:
    if not attempt.cancelled() and attempt.exception() is None:
        attempt.result().terminate()
