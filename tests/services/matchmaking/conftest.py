from importlib.resources import files

import pytest

from landlord.runtime.db.migrations import migrate
from landlord.runtime.db.pool import Database
from tests.support.infrastructure import run_apart
from tests.support.services.matchmaking import Lobby
from tests.support.services.replicas import Replicas


@pytest.fixture(scope="session")
def template(infrastructure):
    """The name of a database with matchmaking's schema, which is quicker to copy than to migrate again."""

    async def prepare(url):
        async with Database.open(url, "matchmaking") as database:
            await migrate(database, files("landlord.services.matchmaking") / "migrations")

    with infrastructure.environment() as variables:
        run_apart(prepare(variables["LANDLORD_DATABASE_URL"]))
        yield variables["LANDLORD_NAMESPACE"]


@pytest.fixture
def environment(infrastructure, template):
    with infrastructure.environment(template) as variables:
        yield variables


@pytest.fixture
async def empty_lobby(environment, tmp_path):
    """With no replica of matchmaking yet."""
    async with (
        Database.open(environment["LANDLORD_DATABASE_URL"], "matchmaking") as database,
        Replicas(environment, tmp_path) as replicas,
    ):
        board = await replicas.connect("board")
        lobby = Lobby(replicas, board, database)
        await replicas.run(board)
        yield lobby


@pytest.fixture
async def lobby(empty_lobby):
    await empty_lobby.add_replica()
    return empty_lobby


@pytest.fixture
async def ada(lobby):
    return (await lobby.guest("Ada")).id
