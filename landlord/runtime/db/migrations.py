"""Schema migrations, from a service's numbered SQL files: `001_games.sql` and so on."""

import re
from importlib.resources.abc import Traversable

from ..logs import log
from .pool import Connection, Database

_FILE_NAME = re.compile(r"(\d+)_\w+\.sql")
_MIGRATION_TIMEOUT_S = 3600.0


async def migrate(database: Database, folder: Traversable) -> None:
    """Apply the missing migrations in one transaction. A lock serialises replicas that start together."""
    files = _numbered_files(folder)
    async with database.transaction() as connection:
        version = await _lock_version(connection, database.schema)
        # A migration may take long, but `lock_timeout` stays: play would queue behind one that waits for a table.
        await connection.execute("SET LOCAL statement_timeout = 0")
        for number, file in enumerate(files[version:], start=version + 1):
            await connection.execute(file.read_text(encoding="utf-8"), timeout=_MIGRATION_TIMEOUT_S)
            await connection.execute("INSERT INTO migrations (number, name) VALUES ($1, $2)", number, file.name)
    if version < len(files):
        log.info("migrated", schema=database.schema, was=version, now=len(files))
    elif version > len(files):
        # Refusing would stop an old replica from restarting in a rolling upgrade, and rule out a rollback.
        # The price is that each migration must leave the release before it working.
        log.warning("the schema is newer than this release", schema=database.schema, found=version, known=len(files))


async def _lock_version(connection: Connection, schema: str) -> int:
    # Even `IF NOT EXISTS` fails when two sessions race, so the lock comes first.
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext($1))", f"landlord migrations {schema}")
    # Asking first spares the right to create schemas, where an administrator has made this one.
    if await connection.fetchval("SELECT to_regnamespace($1) IS NULL", schema):
        await connection.execute(f'CREATE SCHEMA "{schema}"')
    await connection.execute(
        """
        CREATE TABLE IF NOT EXISTS migrations (
            number integer PRIMARY KEY,
            name text NOT NULL,
            applied_at timestamptz NOT NULL DEFAULT now()
        )
        """
    )
    return int(await connection.fetchval("SELECT coalesce(max(number), 0) FROM migrations"))


def _numbered_files(folder: Traversable) -> list[Traversable]:
    files = sorted((file for file in folder.iterdir() if file.name.endswith(".sql")), key=lambda file: file.name)
    for number, file in enumerate(files, start=1):
        match = _FILE_NAME.fullmatch(file.name)
        if match is None or int(match[1]) != number:
            raise ValueError(f"Migration {file.name} is out of sequence: its name should start with {number:03}_.")
    return files
