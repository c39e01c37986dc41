import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

import asyncpg
import pytest

from landlord.runtime.db.migrations import migrate
from landlord.runtime.db.pool import Database, DatabaseOutage
from landlord.runtime.settings import SettingsError
from tests.support.services.replicas import MIGRATIONS, Replicas


@pytest.fixture
async def database(environment: dict[str, str]) -> AsyncIterator[Database]:
    async with Database.open(environment["LANDLORD_DATABASE_URL"], "ledger") as opened:
        yield opened


def release(folder: Path, *migrations: str) -> Path:
    folder.mkdir()
    for number, sql in enumerate(migrations, start=1):
        (folder / f"{number:03}_step.sql").write_text(sql)
    return folder


TABLE = "CREATE TABLE pots (amount integer)"
ROW = "INSERT INTO pots VALUES (500)"


async def test_a_connection_is_used_again_unless_it_has_long_been_idle(database: Database, monkeypatch) -> None:
    backends = [await database.fetchval("SELECT pg_backend_pid()") for _ in range(2)]
    monkeypatch.setattr("landlord.runtime.db.pool._IDLE_S", 0)
    assert backends[0] == backends[1] != await database.fetchval("SELECT pg_backend_pid()")


async def test_a_transaction_that_was_left_open_reaches_no_later_statement(database: Database) -> None:
    async with database.connection() as connection:
        await connection.execute("BEGIN")
    async with database.connection() as connection:
        assert not connection.is_in_transaction()


async def test_replicas_that_start_at_once_migrate_once(replicas: Replicas, tmp_path: Path) -> None:
    # Longer than `lock_timeout`, so that those who wait have to try again.
    folder = release(tmp_path / "new", TABLE, f"{ROW}; SELECT pg_sleep(1.2)")
    services = [await replicas.connect("ledger") for _ in range(5)]
    databases = await asyncio.gather(*(service.open_database(folder) for service in services))
    assert await databases[0].fetchval("SELECT count(*) FROM ledger.pots") == 1


async def test_an_upgrade_applies_what_is_new_and_the_old_release_still_starts(
    database: Database, tmp_path: Path
) -> None:
    old, new = release(tmp_path / "old", TABLE), release(tmp_path / "new", TABLE, ROW)
    for folder in old, new, old, new:
        await migrate(database, folder)
    assert await database.fetchval("SELECT count(*) FROM pots") == 1


async def test_a_migration_that_fails_leaves_nothing(database: Database, tmp_path: Path) -> None:
    with pytest.raises(asyncpg.PostgresSyntaxError):
        await migrate(database, release(tmp_path / "new", TABLE, "NONSENSE"))
    assert await database.fetchval("SELECT to_regclass('ledger.pots')") is None


async def test_two_migrations_with_one_number_are_refused(database: Database, tmp_path: Path) -> None:
    folder = release(tmp_path / "new", TABLE)
    (folder / "001_twin.sql").write_text(ROW)
    with pytest.raises(ValueError, match=r"001_twin\.sql is out of sequence"):
        await migrate(database, folder)


async def test_a_database_that_does_not_exist_is_a_wrong_setting(replicas: Replicas) -> None:
    replicas.environment["LANDLORD_DATABASE_URL"] += "_misspelt"
    with pytest.raises(SettingsError, match="does not exist"):
        await (await replicas.connect("ledger")).open_database(MIGRATIONS)


async def test_a_frozen_transaction_holds_nobody_up_for_long(database: Database) -> None:
    lock = "SELECT pg_advisory_xact_lock(1)"
    with pytest.raises(DatabaseOutage):
        async with database.transaction() as frozen:
            await frozen.execute(lock)
            with pytest.raises(DatabaseOutage):
                await database.execute(lock)
            await asyncio.sleep(2.5)
            await database.execute(lock)
            released = True
    assert released


async def test_a_bug_in_a_query_is_not_taken_for_an_outage(database: Database) -> None:
    with pytest.raises(asyncpg.InterfaceError):
        await database.fetchval("SELECT $1::integer")


async def test_a_query_that_is_connecting_as_the_service_stops_meets_an_outage(environment: dict[str, str]) -> None:
    async with Database.open(environment["LANDLORD_DATABASE_URL"], "ledger") as database:
        query = asyncio.create_task(database.fetchval("SELECT 1"))
        await asyncio.sleep(0)
    with pytest.raises(DatabaseOutage):
        await query
