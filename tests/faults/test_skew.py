"""Real processes whose clocks are all wrong, each in its own way."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.clients import Player, accepted
from tests.support.infrastructure import Infrastructure
from tests.support.processes import Cluster
from tests.support.skew import skewed_clock
from tests.support.up import wait_for

AHEAD_S = {"board": 3, "gateway": -3600, "trading": 600, "matchmaking": -90, "ledger": 45, "bots": -600}


@pytest.fixture(scope="module")
def skewed(infrastructure: Infrastructure, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    with infrastructure.environment() as variables, Cluster(variables, tmp_path_factory.mktemp("skewed")) as cluster:
        for name, ahead_s in AHEAD_S.items():
            cluster.start(name, **skewed_clock(ahead_s))
        cluster.start("board", **skewed_clock(-30))
        cluster.wait_ready()
        yield cluster


def happened(player: Player, game_id: str, kind: str) -> bool:
    return any(record["event"]["type"] == kind for record in player.events(game_id))


def test_commands_are_taken_and_stamped_with_postgress_time(skewed: Cluster):
    ada = Player(skewed.url)
    for _ in range(8):
        game_id, before = ada.create_game(setup={"dice": [1, 2]})["id"], datetime.now(UTC)
        at = datetime.fromisoformat(accepted(ada.attempt(game_id, 0, "roll"))["events"][0]["at"])
        assert before - timedelta(seconds=0.5) < at < datetime.now(UTC) + timedelta(seconds=0.5)


def test_no_clock_runs_out_early_or_stands_still(skewed: Cluster):
    ada, started_s = Player(skewed.url), time.monotonic()
    games = [ada.create_game(rules={"roll_clock_s": 3}, setup={})["id"] for _ in range(6)]
    wait_for(lambda: any(happened(ada, game_id, "clock_ran_out") for game_id in games))
    assert time.monotonic() - started_s > 2.9
    wait_for(lambda: all(happened(ada, game_id, "clock_ran_out") for game_id in games), timeout_s=20)


def test_a_bid_in_time_is_taken(skewed: Cluster):
    ada = Player(skewed.url)
    game_id = ada.create_game(rules={"bid_clock_s": 60}, setup={"dice": [1, 2]})["id"]
    ada.send(game_id, 0, "roll")
    ada.send(game_id, 0, "decline")
    ada.send(game_id, 1, "bid", amount=5)
    assert ada.game(game_id)["auction"]["leader"] == 1


def test_a_computer_moves(skewed: Cluster):
    ada = Player(skewed.url)
    game_id = ada.write("/v1/games", {"seats": [{"bot": "normal"}, {"name": "Ada"}], "setup": {}})["id"]
    wait_for(lambda: happened(ada, game_id, "dice_thrown"), timeout_s=20)


def test_a_ticket_lasts_its_minute(skewed: Cluster):
    ada = Player(skewed.url)
    ticket = ada.write(f"/v1/games/{ada.create_game()['id']}/tickets")
    assert 50 < (datetime.fromisoformat(ticket["expires_at"]) - datetime.now(UTC)).total_seconds() < 61


def test_each_log_says_that_its_machines_clock_is_wrong(skewed: Cluster):
    wait_for(lambda: all("machine_ahead_s" in replica.log.read_text() for replica in skewed.replicas), timeout_s=10)
