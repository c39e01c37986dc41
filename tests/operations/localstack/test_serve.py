"""`landlord serve`, and the real services as tests run them."""

import subprocess
import sys

import httpx
import pytest

from landlord.entry_points import service_names
from tests.support.processes import Cluster, ambient_environment


def python(*arguments: str, **settings: str) -> subprocess.CompletedProcess[str]:
    command, environment = [sys.executable, "-P", *arguments], {**ambient_environment(), **settings}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_an_unknown_name_lists_the_known_ones() -> None:
    result = python("-m", "landlord", "serve", "casino")

    assert result.returncode == 1
    assert result.stderr.startswith("There is no service called 'casino'. Choose from: board, ")


def test_the_command_line_loads_no_server_library_until_one_is_needed() -> None:
    loaded = python("-c", "import sys, landlord.cli.commands, landlord.cli.up; print(*sys.modules)").stdout.split()

    assert "cyclopts" in loaded
    assert {"asyncpg", "grpc", "litestar", "nats", "rattler", "uvloop"}.isdisjoint(loaded)


@pytest.mark.parametrize("name", service_names())
def test_a_bad_setting_is_one_line(name: str, environment: dict[str, str]) -> None:
    result = python("-m", "landlord", "serve", name, **{**environment, "LANDLORD_METRICS_PORT": "many"})

    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert line.startswith(f"Cannot start {name}: ")
    assert "LANDLORD_METRICS_PORT" in line


def test_every_service_stops_cleanly_when_asked(cluster: Cluster) -> None:
    cluster.start_all()

    for replica in cluster.replicas:
        replica.stop()
        assert replica.trouble() == f"{replica.name} exited with status 0"


def test_a_frozen_replica_is_silent_until_it_thaws(cluster: Cluster) -> None:
    board = cluster.start("board")
    cluster.wait_ready()

    board.freeze()
    with pytest.raises(httpx.ReadTimeout):
        httpx.get(board.metrics_url, timeout=0.5, trust_env=False)
    board.thaw()
    assert httpx.get(board.metrics_url, trust_env=False).status_code == 200


def test_a_second_gateway_has_its_own_address_and_a_replacement_has_the_first(cluster: Cluster) -> None:
    cluster.start_all()
    [first] = cluster.running("gateway")

    second = cluster.start("gateway")
    first.kill()
    replacement = cluster.start("gateway")
    cluster.wait_ready()

    assert second.url != replacement.url == cluster.url


def test_a_service_with_a_handler_missing_does_not_start(environment):
    script = """
import asyncio
from landlord.runtime.service import run_replica
asyncio.run(run_replica("bots", install=lambda service: asyncio.sleep(0)))
"""
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode
    assert "bots has no handler for wake." in done.stderr
