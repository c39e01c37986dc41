from collections.abc import AsyncIterator
from pathlib import Path

import pytest

from tests.support.services.replicas import Replicas


@pytest.fixture
async def replicas(environment: dict[str, str], tmp_path: Path) -> AsyncIterator[Replicas]:
    async with Replicas(environment, tmp_path) as started:
        yield started
