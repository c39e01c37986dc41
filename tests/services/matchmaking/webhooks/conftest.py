import pytest

from tests.support.webhook_receiver import Receiver


@pytest.fixture
async def receiver():
    async with Receiver().listening() as listening:
        yield listening
