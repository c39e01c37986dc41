import pytest

from tests.support.api.people import register
from tests.support.api.transports import PLAYERS, RestPlayer


@pytest.fixture(params=["rest", "grpc"])
def guest(server, request):
    with PLAYERS[request.param](server) as client:
        yield client


@pytest.fixture
def account(guest):
    """Over REST and gRPC in turn."""
    return register(guest)


@pytest.fixture
def ada(server):
    return register(RestPlayer(server))


@pytest.fixture
def bob(server):
    return RestPlayer(server, "Bob")
