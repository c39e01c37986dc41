"""Every process dies at once."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from tests.support.clients import Player
from tests.support.processes import Cluster


def wait_until(condition: Callable[[], object]) -> None:
    deadline_s = time.monotonic() + 40
    while not condition():
        assert time.monotonic() < deadline_s, "waited in vain"
        time.sleep(0.05)


def test_no_clock_is_charged_when_every_process_is_killed_in_an_auction(cluster: Cluster):
    cluster.start_all()
    ada = Player(cluster.url)
    game_id = ada.create_game(rules={"bid_clock_s": 3}, setup={"dice": [1, 2]})["id"]
    ada.send(game_id, 0, "roll")
    ada.send(game_id, 0, "decline")
    deadline = datetime.fromisoformat(ada.send(game_id, 1, "bid", amount=5)["waiting"][0]["deadline"])
    for replica in cluster.replicas:
        replica.kill()
    down_at = datetime.now(UTC)
    wait_until(lambda: datetime.now(UTC) > deadline)
    lost = datetime.now(UTC) - down_at

    cluster.start_all()
    wait_until(lambda: ada.game(game_id)["auction"] is None)
    log = ada.events(game_id)
    (hammer,) = (record for record in log if record["event"]["type"] == "auction_ended")
    added_ms = sum(record["event"]["by_ms"] for record in log if record["event"]["type"] == "clocks_extended")
    assert hammer["event"]["winner"] == 1
    assert datetime.fromisoformat(hammer["at"]) >= deadline + timedelta(milliseconds=added_ms) >= deadline + lost
