from collections.abc import AsyncIterator

import pytest

from tests.support.services.system import System


@pytest.fixture
async def system(environment: dict[str, str]) -> AsyncIterator[System]:
    """One replica each of the gateway, trading and the board."""
    async with System(environment) as started:
        for name in ("gateway", "trading", "board"):
            await started.start(name)
        yield started
