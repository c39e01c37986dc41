"""`landlord up`, from outside."""

import os
import re
import signal
import socket
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import httpx
import pytest

from landlord.entry_points import service_names
from tests.support.clients import Player
from tests.support.up import Up, command_line, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")

Start = Callable[..., Up]


def awkward_place(under: Path) -> Path:
    """Under a directory closed to others, with spaces, and too long for a Unix socket."""
    under.chmod(0o700)
    return under / ("a long name " * 10) / "Ada's data"


@pytest.fixture(scope="class")
def up(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Up]:
    folder = tmp_path_factory.mktemp("up")
    with Up(awkward_place(folder), folder / "up.txt") as shared:
        yield shared.wait_ready()


@pytest.fixture
def data(tmp_path: Path) -> Path:
    return awkward_place(tmp_path)


@pytest.fixture
def start(data: Path, tmp_path: Path) -> Iterator[Start]:
    runs = count()
    with ExitStack() as started:
        yield lambda **options: started.enter_context(Up(data, tmp_path / f"up-{next(runs)}.txt", **options))


def running(pids: list[int]) -> list[str]:
    return [line for line in map(command_line, pids) if line]


class TestWhileItRuns:
    def test_every_address_that_it_prints_answers(self, up: Up) -> None:
        assert up.is_ready()
        for place in (f"{up.url}/docs", up.grpc_address, str(up.data / "logs")):
            assert place in up.output
        assert "\x1b" not in up.output
        metrics = dict(re.findall(r"Metrics of (\w+) +(\S+)", up.output))
        assert list(metrics) == service_names()
        for url in (f"{up.url}/docs", *metrics.values()):
            assert httpx.get(url, trust_env=False).status_code == 200

    def test_secrets_are_kept_from_other_users(self, up: Up) -> None:
        for name in ("tokens", "postgres", "nats"):
            secret = (up.data / "secrets" / name).read_text().strip()
            assert secret not in "".join([up.output, *running(up.descendants())])
        for path in (up.data.parents[1], up.data, up.data / "nats.conf", *(up.data / "secrets").iterdir()):
            assert not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO), path

    def test_a_second_up_on_the_same_data_is_refused_and_harms_nothing(self, up: Up, tmp_path: Path) -> None:
        with Up(up.data, tmp_path / "second.txt") as second:
            assert second.process.wait(30) == 1
        assert second.output.startswith(f"Another `landlord up` (pid {up.process.pid}) is already using")
        assert up.is_ready()

    @pytest.mark.parametrize("words", ["landlord serve board", "landlord serve gateway", "nats-server", "/postgres -D"])
    def test_a_child_that_dies_is_started_again_as_it_was(self, up: Up, words: str) -> None:
        victim = wait_for(lambda: up.child(words))
        command, said = command_line(victim), len(up.output)

        os.kill(victim, signal.SIGKILL)

        wait_for(lambda: (heir := up.child(words)) not in (None, victim) and command_line(heir) == command)
        wait_for(up.is_ready)
        assert "was killed by signal 9; restarting it" in up.output[said:]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP], ids=lambda number: number.name)
def test_a_signal_stops_everything(start: Start, number: signal.Signals) -> None:
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN and number == signal.SIGHUP:
        pytest.skip("running under nohup")
    up = start().wait_ready()
    processes = up.descendants()

    assert up.stop(number) == 0
    assert running(processes) == []


@pytest.mark.parametrize("stage", ["--pwfile", "landlord serve"], ids=["initdb", "services"])
def test_it_can_be_stopped_while_starting_and_starts_again(start: Start, stage: str) -> None:
    up = start()
    wait_for(lambda: up.child(stage))
    processes = up.descendants()

    assert up.stop() == 0
    wait_for(lambda: not running(processes), timeout_s=5)
    assert "is ready" not in up.output
    assert start().wait_ready().is_ready()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
def test_an_auction_and_the_secrets_outlive_a_run_and_processes_do_not(start: Start, number: signal.Signals) -> None:
    up = start().wait_ready()
    ada = Player(up.url)
    game_id = ada.create_game(3, rules={"bid_clock_s": 600}, setup={"dice": [1, 2]})["id"]
    ada.send(game_id, 0, "roll")
    ada.send(game_id, 0, "decline")
    ada.send(game_id, 2, "bid", amount=25)
    ada.send(game_id, 1, "pass")
    before, events = ada.game(game_id), ada.events(game_id)
    secret, processes = up.setting("LANDLORD_SECRET"), up.descendants()

    if number == signal.SIGTERM:
        assert up.stop(number) == 0
        assert running(processes) == []
    else:
        up.stop(number)
        wait_for(lambda: not running(processes), timeout_s=15)

    assert start(port=up.port).wait_ready().setting("LANDLORD_SECRET") == secret
    assert ada.game(game_id)["auction"] == before["auction"]
    assert ada.events(game_id)[: len(events)] == events
    ada.command(game_id, {"seat": 0, "action": {"type": "pass"}, "wait": before["waiting"][0]["id"]})
    assert [seat["cash"] for seat in ada.game(game_id)["seats"]] == [1500, 1500, 1475]
    assert [account["balance"] for account in ada.ledger(game_id)["accounts"][:3]] == [1500, 1500, 1475]
    assert "clocks_extended" in [record["event"]["type"] for record in ada.events(game_id)]


def test_configured_servers_are_used_and_none_is_started(start: Start, data: Path, environment: dict[str, str]) -> None:
    up = start(**environment).wait_ready()

    assert len(up.descendants()) == len(service_names())
    assert up.setting("LANDLORD_SECRET") == environment["LANDLORD_SECRET"]
    assert not (data / "postgres").exists()


def test_a_service_that_cannot_start_ends_the_run_with_its_reason(start: Start, data: Path) -> None:
    up = start(LANDLORD_SECRET="too short")

    assert up.process.wait(120) == 1
    assert re.search(r"The end of .*\.log:\n(.*\n)* +Cannot start \w+: .*LANDLORD_SECRET", up.output)
    assert not (data / "postgres/postmaster.pid").exists()


def test_a_taken_port_is_named(start: Start) -> None:
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        up = start(port=port)
        assert up.process.wait(30) == 1
    assert up.output == f"Cannot listen on port {port}: address already in use. Choose another with --port.\n"


def test_a_file_is_no_place_for_data(start: Start, data: Path) -> None:
    data.parent.touch()
    up = start()

    assert up.process.wait(30) == 1
    assert up.output == f"Cannot keep data in {data}: Not a directory. Choose another --data.\n"
