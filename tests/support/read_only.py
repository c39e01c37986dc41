"""A spell in which one of the tests' databases takes no writes, as in a failover."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import asyncpg


async def set_read_only(url: str, is_read_only: bool) -> None:
    """A spell begins by ending every session. Those that are opened during it stay read-only after it."""
    name = urlsplit(url).path.removeprefix("/")
    postgres = await asyncpg.connect(url, database="template1")
    try:
        await postgres.execute(f'ALTER DATABASE "{name}" SET default_transaction_read_only = {is_read_only}')
        if is_read_only:
            await postgres.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", name)
    finally:
        await postgres.close()


@asynccontextmanager
async def read_only(url: str) -> AsyncIterator[None]:
    await set_read_only(url, True)
    try:
        yield
    finally:
        await set_read_only(url, False)
