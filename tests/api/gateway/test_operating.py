"""What whoever runs a gateway relies on: probes, metrics, logs, ports, and stopping."""

import asyncio
import json
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import asyncpg
import httpx
import pytest

from landlord.gateway.links import Links
from landlord.runtime.settings import Settings
from tests.support.api.metrics import metric
from tests.support.api.transports import PLAYERS, Refused, RestPlayer, refusal
from tests.support.clients import Client, Json
from tests.support.processes import Cluster
from tests.support.up import wait_for


def test_turn_latency_counts_accepted_moves_by_action_and_transport(
    server: Cluster, transport: str, player: RestPlayer
) -> None:
    def counts() -> tuple[float, float]:
        return (
            metric(server, "landlord_turn_latency_seconds_count", action="hand_over", transport=transport),
            metric(server, "landlord_requests_total", operation="SendCommand", transport=transport, status="403"),
        )

    game_id = player.create_game([player, RestPlayer(server, "Bob")])["id"]
    moves, refusals = counts()
    player.send(game_id, None, "hand_over", target=1)
    with pytest.raises(Refused):
        player.send(game_id, None, "hand_over", target=1)
    wait_for(lambda: counts()[1] > refusals)
    assert counts() == (moves + 1, refusals + 1)


def test_a_stream_is_counted_until_its_client_leaves(server: Cluster, player: RestPlayer, game: Json) -> None:
    def open_streams() -> tuple[float, float]:
        return metric(server, "landlord_open_streams"), metric(server, "landlord_watched_games")

    wait_for(lambda: open_streams() == (0, 0))
    with player.watch(game["id"]), player.watch(game["id"]):
        assert open_streams() == (2, 1)
    wait_for(lambda: open_streams() == (0, 0))


def test_a_requests_id_is_in_the_log_of_each_service_that_took_part(
    server: Cluster, ada: RestPlayer, game: Json
) -> None:
    request_id = ada.attempt(game["id"], 0, "offer", to=1, give={"cash": 1}).headers["x-request-id"]

    def lines(service: str) -> list[Json]:
        log = server.running(service)[0].log.read_text()
        return [json.loads(line) for line in log.splitlines() if request_id in line]

    (line,) = wait_for(lambda: lines("gateway"))
    assert (line["operation"], line["status"], line["player"], line["action"]) == ("SendCommand", 200, ada.id, "offer")
    assert lines("trading")
    assert lines("board")


def test_a_page_from_any_origin_may_call(ada: RestPlayer) -> None:
    origin = {"Origin": "https://app.example"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    preflight = ada.request("OPTIONS", "/v1/games", origin | asking)
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (204, "*")
    for path in ("/v1/players/me", "/v1/games/nowhere", "/nowhere"):
        headers = ada.request("GET", path, origin).headers
        assert headers["access-control-allow-origin"] == "*"
        assert "X-Request-Id" in headers["access-control-expose-headers"]


@pytest.mark.parametrize(
    ("public_url", "host", "base_url"),
    [
        ("https://play.example/", "other.example", "https://play.example"),
        ("", "play.example:81", "http://play.example:81"),
        ("", "[::1]:81", "http://[::1]:81"),
        ("", 'play.example/"><b>', "http://127.0.0.1:8080"),
        ("", None, "http://127.0.0.1:8080"),
    ],
)
def test_where_links_point(public_url: str, host: str | None, base_url: str) -> None:
    assert Links(Settings({"LANDLORD_PUBLIC_URL": public_url})).base_url(host) == base_url


@pytest.mark.parametrize("variable", ["LANDLORD_PORT", "LANDLORD_GRPC_PORT"])
def test_a_port_that_another_gateway_has_is_an_error(server: Cluster, cluster: Cluster, variable: str) -> None:
    gateway = cluster.start("gateway", **{variable: server.environment[variable]})
    wait_for(lambda: not gateway.is_running())
    last_line = gateway.log.read_text().splitlines()[-1]
    assert last_line.startswith("Cannot start gateway")
    assert variable in last_line


def test_a_gateway_that_drains_still_answers_and_asks_its_clients_to_reconnect(
    server: Cluster, cluster: Cluster
) -> None:
    shared = {name: value for name, value in server.environment.items() if not name.endswith("_PORT")}
    gateway = cluster.start("gateway", **shared | {"LANDLORD_DRAIN_S": "60"})
    cluster.wait_ready()
    with httpx.Client(base_url=cluster.url, trust_env=False) as client:
        assert "connection" not in client.get("/v1/presets").headers
        gateway.send(signal.SIGTERM)
        wait_for(lambda: client.get("/readyz").status_code == 503)
        # Uvicorn looks for a signal of its own ten times a second.
        time.sleep(0.5)
        reply = client.get("/v1/presets")
    gateway.kill()
    assert (reply.status_code, reply.headers.get("connection")) == (200, "close")


def test_a_gateway_that_stops_tells_its_streams_to_go_elsewhere(server: Cluster, cluster: Cluster, game: Json) -> None:
    shared = {name: value for name, value in server.environment.items() if not name.endswith("_PORT")}
    gateway = cluster.start("gateway", **shared)
    cluster.wait_ready()
    with ExitStack() as stack:
        watchers = [stack.enter_context(kind(cluster)) for kind in PLAYERS.values()]
        streams = [stack.enter_context(watcher.watch(game["id"])) for watcher in watchers]
        assert [next(stream)["type"] for stream in streams] == ["snapshot"] * 3
        gateway.stop()
        for stream in streams:
            with pytest.raises(Refused, match="stopping"):
                list(stream)
    assert json.loads(gateway.log.read_text().splitlines()[-1])["event"] == "stopped"


def test_readiness_follows_the_services_and_their_database_and_play_outlasts_matchmaking(cluster: Cluster) -> None:
    cluster.start_all()
    anyone, ada = Client(cluster.url), RestPlayer(cluster)
    game_id = ada.create_game(setup={})["id"]

    with database_refusing(cluster.environment["LANDLORD_DATABASE_URL"]):
        wait_for(lambda: anyone.get("/readyz").status_code == 503)
        assert anyone.get(f"/v1/games/{game_id}").status_code == 503
    wait_for(lambda: anyone.get("/readyz").is_success)

    cluster.running("matchmaking")[0].stop()
    not_ready = anyone.get("/readyz")
    assert "matchmaking" in refusal(not_ready).detail
    assert not_ready.headers["retry-after"] == "1"
    assert anyone.get("/healthz").is_success
    assert ada.attempt(game_id, 0, "roll").is_success


@contextmanager
def database_refusing(url: str) -> Iterator[None]:
    """To the services it is down, while other tests' databases in the same Postgres are not."""
    name = urlsplit(url).path.removeprefix("/")

    async def allow(connections: bool) -> None:
        postgres = await asyncpg.connect(url, database="postgres")
        await postgres.execute(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS {connections}')
        await postgres.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", name)
        await postgres.close()

    asyncio.run(allow(False))
    try:
        yield
    finally:
        asyncio.run(allow(True))
