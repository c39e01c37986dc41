import pytest

from tests.runtime.replicas import Replicas

from .office import Office


@pytest.fixture
async def office(environment, tmp_path):
    async with Replicas(environment, tmp_path) as replicas:
        board = await replicas.connect("board")
        office = Office(replicas, board)
        await replicas.run(board)
        await office.add_replica()
        yield office
