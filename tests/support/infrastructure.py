"""Real Postgres and real NATS for a test session, found and run as `landlord up` does it."""

import asyncio
import secrets
import tempfile
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import asyncpg

from landlord.localstack import nats, postgres
from landlord.localstack.data_directory import claim
from landlord.localstack.supervisor import Supervisor


@dataclass(frozen=True)
class Infrastructure:
    nats: nats.Nats
    postgres: postgres.Postgres

    @property
    def nats_url(self) -> str:
        return self.nats.url

    @property
    def database_url(self) -> str:
        return self.postgres.url

    @contextmanager
    def environment(self, template: str = "template1") -> Iterator[dict[str, str]]:
        """Settings for a system that shares nothing with any other: its own database, subjects and secret."""
        name = f"test_{secrets.token_hex(6)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield {
                "LANDLORD_NATS_URL": self.nats_url,
                "LANDLORD_DATABASE_URL": f"{self.database_url.rpartition('/')[0]}/{name}",
                "LANDLORD_NAMESPACE": name,
                "LANDLORD_SECRET": secrets.token_hex(32),
                "LANDLORD_METRICS_PORT": "0",
            }
        finally:
            self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def give_up_durability(self) -> None:
        """Spare Postgres its waits for the disk, which matter only if the machine itself crashes."""
        self._execute("ALTER SYSTEM SET fsync = off")
        self._execute("ALTER SYSTEM SET full_page_writes = off")
        self._execute("SELECT pg_reload_conf()")

    def _execute(self, statement: str) -> None:
        async def execute() -> None:
            connection = await asyncpg.connect(self.database_url)
            try:
                await connection.execute(statement)
            finally:
                await connection.close()

        run_apart(execute())


def run_apart(work: Coroutine[None, None, None]) -> None:
    """Run a coroutine on an event loop of its own, leaving alone the one that pytest-asyncio has set."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(work)


@contextmanager
def running_infrastructure() -> Iterator[Infrastructure]:
    with (
        tempfile.TemporaryDirectory(prefix="landlord-tests-") as directory,
        claim(Path(directory)) as data,
        Supervisor(print) as supervisor,
    ):
        infrastructure = Infrastructure(nats.prepare(data), postgres.prepare(data))
        supervisor.bring_up([infrastructure.nats, infrastructure.postgres])
        yield infrastructure
