from collections.abc import Iterator

import pytest

from tests.support.infrastructure import Infrastructure
from tests.support.processes import Cluster


@pytest.fixture(scope="package")
def battered(infrastructure: Infrastructure, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    with infrastructure.environment() as variables, Cluster(variables, tmp_path_factory.mktemp("faults")) as shared:
        yield shared


@pytest.fixture
def cluster(battered: Cluster) -> Iterator[Cluster]:
    """Every service, ready. Starting processes takes longer than the tests, so each inherits the last one's."""
    battered.start_all()
    yield battered
    for replica in battered.replicas:
        if not replica.should_answer:
            replica.kill()
