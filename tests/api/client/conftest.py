import pytest

from landlord.client import Client
from landlord.client.protocol import retries


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE_S", 0.001)


@pytest.fixture
def ada(server):
    with Client(server.url) as client:
        client.create_player("Ada")
        yield client


@pytest.fixture
def newcomer(server, tmp_path, monkeypatch):
    """A shell in an empty folder, with the server's address and nothing saved."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("LANDLORD_URL", server.url)
    monkeypatch.delenv("LANDLORD_TOKEN", raising=False)
    return tmp_path
