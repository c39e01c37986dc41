from collections.abc import Iterator

import pytest

from tests.support.api.transports import PLAYERS, GrpcPlayer, RestPlayer
from tests.support.clients import Json
from tests.support.processes import Cluster


@pytest.fixture(params=PLAYERS)
def transport(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture
def player(server: Cluster, transport: str) -> Iterator[RestPlayer]:
    """A guest who plays and watches over each transport in turn."""
    with PLAYERS[transport](server) as guest:
        yield guest


@pytest.fixture
def ada(server: Cluster) -> RestPlayer:
    return RestPlayer(server)


@pytest.fixture
def grpc_ada(server: Cluster, ada: RestPlayer) -> Iterator[GrpcPlayer]:
    with GrpcPlayer(server) as twin:
        twin.id, twin.token = ada.id, ada.token
        yield twin


@pytest.fixture
def game(ada: RestPlayer) -> Json:
    """Both seats are Ada's. Seat 0 is to roll, and will land on Baltic Avenue."""
    return ada.create_game(setup={"dice": [1, 2]})
