"""A whole system, and `landlord admin`, on a NATS that somebody else runs."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from landlord.localstack.data_directory import claim
from landlord.localstack.ports import LOOPBACK, free_port
from tests.support.clients import Player
from tests.support.nats_servers import Account, NatsServer
from tests.support.processes import Cluster, ambient_environment

pytestmark = pytest.mark.timeout(60)


@pytest.fixture
def nats(tmp_path: Path) -> Iterator[tuple[Account, NatsServer]]:
    account = Account()
    server = NatsServer(tmp_path, **account.config)
    server.start()
    try:
        server.wait_ready()
        yield account, server
    finally:
        server.kill()


def landlord(*words: str | Path, **settings: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "landlord", *words]
    return subprocess.run(command, env=ambient_environment() | settings, capture_output=True, text=True, timeout=50)


def test_a_system_and_its_operator_work_with_a_list_and_a_credentials_file(
    nats: tuple[Account, NatsServer], cluster: Cluster, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    account, server = nats
    (tmp_path / "user.creds").write_text(account.credentials())
    monkeypatch.chdir(tmp_path)
    cluster.environment |= {
        "LANDLORD_NATS_URL": f"nats://{LOOPBACK}:{free_port()},nats://{server.address}",
        "LANDLORD_NATS_CREDENTIALS": "user.creds",
    }
    cluster.start_all()
    game = Player(cluster.url).create_game()

    assert "playing" in landlord("admin", "inspect", game["id"], **cluster.environment).stdout
    with claim(tmp_path / "data") as data:
        data.note_bus(cluster.environment)
        monkeypatch.chdir(data.path)
        assert "playing" in landlord("admin", "inspect", game["id"], "--data", data.path).stdout
