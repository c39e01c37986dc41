"""Real Postgres and real NATS for a test session, found and run as `landlord up` does it."""

import asyncio
import secrets
import tempfile
from collections.abc import Iterator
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
    def environment(self) -> Iterator[dict[str, str]]:
        """Settings for a system that shares nothing with any other: its own database, subjects and secret."""
        name = f"test_{secrets.token_hex(6)}"
        self._execute(f"CREATE DATABASE {name}")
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

    def _execute(self, statement: str) -> None:
        async def execute() -> None:
            connection = await asyncpg.connect(self.database_url)
            try:
                await connection.execute(statement)
            finally:
                await connection.close()

        # With a factory, the runner leaves alone the loop that pytest-asyncio has set.
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            runner.run(execute())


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
