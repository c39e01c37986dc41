import pytest

from tests.support.services.replicas import Replicas

from .system import LedgerSystem


@pytest.fixture
async def office(environment, tmp_path):
    async with Replicas(environment, tmp_path) as replicas:
        board = await replicas.connect("board")
        office = LedgerSystem(replicas, board)
        await replicas.run(board)
        await office.add_replica()
        yield office
