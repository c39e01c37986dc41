"""Reaching a NATS that somebody else runs: its passwords, its several servers and its credentials files."""

import asyncio
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote

import pytest

from landlord.localstack.ports import LOOPBACK, free_port
from landlord.runtime.bus.connection import NatsConnection
from landlord.runtime.service import Service
from landlord.runtime.settings import Settings, SettingsError
from tests.support.nats_servers import Account, NatsServer, self_signed
from tests.support.processes import ambient_environment

pytestmark = pytest.mark.timeout(60)

Start = Callable[..., NatsServer]
USER, PASSWORD = "ada@home", "sesame/?#@:, 100%25 é"
LOGIN = f"{quote(USER, safe='')}:{quote(PASSWORD, safe='')}"
BY_PASSWORD = {"user": USER, "password": PASSWORD}


@pytest.fixture
def start(tmp_path: Path) -> Iterator[Start]:
    with ExitStack() as running:

        def start(**config: object) -> NatsServer:
            server = NatsServer(tmp_path, **config)
            server.start()
            running.callback(server.kill)
            server.wait_ready()
            return server

        yield start


def service(url: str, credentials: Path | str = "") -> Service:
    return Service("test", Settings({"LANDLORD_NATS_URL": url, "LANDLORD_NATS_CREDENTIALS": str(credentials)}))


async def echoes(link: NatsConnection) -> bool:
    subscription = await link.subscribe("echo", lambda message: link.reply(message, message.data))
    reply = await link.request("echo", b"hello", 10)
    await subscription.unsubscribe()
    return reply == b"hello"


def landlord(*words: str | Path, **settings: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "landlord", *words]
    return subprocess.run(command, env=ambient_environment() | settings, capture_output=True, text=True, timeout=50)


@pytest.mark.parametrize(
    ("authorization", "login"),
    [
        pytest.param(BY_PASSWORD, LOGIN, id="encoded"),
        pytest.param({"token": PASSWORD}, quote(PASSWORD, safe=""), id="an encoded token"),
        pytest.param({"user": "ada", "password": "a,b@c:100%"}, "ada:a,b@c:100%", id="as it is"),
    ],
)
async def test_a_login_may_be_percent_encoded(start: Start, authorization: dict[str, str], login: str) -> None:
    async with service(f"nats://{login}@{start(authorization=authorization).address}") as replica:
        assert await echoes(replica.bus.connection)


@pytest.mark.parametrize(
    "form",
    [
        "nats://{login}@{0},nats://{login}@{1},nats://{login}@{2}",
        "nats://{login}@{0}, nats://{1}, nats://{2}/",
        "nats://{login}@{0},{1},{2}",
    ],
)
async def test_any_server_of_a_list_will_do_at_start_and_when_one_is_lost(start: Start, form: str) -> None:
    first, second = start(authorization=BY_PASSWORD), start(authorization=BY_PASSWORD)
    second.kill()
    url = form.format(f"{LOOPBACK}:{free_port()}", first.address, second.address, login=LOGIN)

    async with service(url) as replica:
        assert await echoes(replica.bus.connection)
        second.start()
        first.kill()
        await replica.bus.connection.reconnection()
        assert await echoes(replica.bus.connection)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
async def test_a_credentials_file_is_read_anew_for_each_connection(start: Start, tmp_path: Path, newline: str) -> None:
    account, file = Account(), tmp_path / "user.creds"
    server = start(**account.config)
    file.write_text(account.credentials(), newline=newline)

    async with service(f"nats://{server.address}", file) as replica:
        assert await echoes(replica.bus.connection)
        file.write_text("")
        server.kill()
        server.start()
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(replica.bus.connection.reconnection(), 0.6)
        file.write_text(account.credentials())
        await replica.bus.connection.reconnection()
        assert await echoes(replica.bus.connection)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("missing", "No such file"), ("no JWT", "must hold"), ("bad seed", "must hold"), ("a stranger's", "refuses")],
)
async def test_a_bad_credentials_file_stops_the_start(start: Start, tmp_path: Path, fault: str, cause: str) -> None:
    server, file, text = start(**Account().config), tmp_path / "user.creds", Account().credentials()
    if fault != "missing":
        file.write_text({"no JWT": text[100:], "bad seed": text.replace("\nSU", "\nSU!")}.get(fault, text))

    with pytest.raises(SettingsError, match="LANDLORD_NATS_CREDENTIALS") as raised:
        await service(f"nats://{server.address}", file).__aenter__()

    assert cause in str(raised.value)
    assert not any(word in str(raised.value) for word in text.split() if len(word) > 40)


async def test_tls_to_a_server_that_has_none_stops_the_start(start: Start) -> None:
    with pytest.raises(SettingsError, match="does not offer TLS"):
        await service(f"tls://{start().address}").__aenter__()


async def test_a_certificate_is_taken_only_from_a_trusted_authority(
    start: Start, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    url = f"tls://{start(tls=self_signed(tmp_path)).address}"

    with pytest.raises(SettingsError, match=r"self.signed certificate.*SSL_CERT_FILE"):
        await service(url).__aenter__()

    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate.pem"))
    async with service(url) as replica:
        assert await echoes(replica.bus.connection)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "nats://",
        "nats://[sesame",
        "nats://ada:sesame@",
        "nats://ada:sesame@localhost:65536",
        "nats://ada:sesame/seed@localhost",
        "nats://ada:1/sesame@localhost",
        "nats://ada:1#sesame@localhost",
        "nats://ada:sesame@localhost,,localhost",
        "nats://localhost,http://ada:sesame@localhost",
    ],
)
def test_a_malformed_url_is_refused_without_being_quoted(url: str) -> None:
    with pytest.raises(SettingsError, match="LANDLORD_NATS_URL") as raised:
        _ = Settings({"LANDLORD_NATS_URL": url}).nats

    assert "sesame" not in str(raised.value)


@pytest.mark.parametrize("command", ["serve bots", "admin status"])
def test_a_wrong_password_ends_the_command_with_one_line(start: Start, command: str) -> None:
    url = f"nats://ada:hunter2@{start(authorization=BY_PASSWORD).address}"

    done = landlord(*command.split(), LANDLORD_NATS_URL=url)

    (line,) = (line for line in done.stderr.splitlines() if not line.startswith("{"))
    assert done.returncode == 1 and "NATS refuses the user and password in LANDLORD_NATS_URL" in line
    assert "hunter2" not in done.stdout + done.stderr
