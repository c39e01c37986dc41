import pytest

from tests.support.clients import Player


@pytest.fixture
def host(server):
    return Player(server.url, "Host")


@pytest.fixture
def stranger(server):
    return Player(server.url, "Stranger")
