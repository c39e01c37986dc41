import pytest

from landlord.runtime.db.pool import Database
from tests.support.services.matchmaking import Lobby
from tests.support.services.replicas import Replicas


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
