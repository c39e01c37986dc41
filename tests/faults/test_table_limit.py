"""A tournament table's limit is a clock too."""

import time
from datetime import UTC, datetime

from tests.support.api.tournaments import Event, until
from tests.support.clients import Player
from tests.support.processes import Cluster


def test_a_limit_that_passes_while_nobody_can_move_is_put_off(cluster: Cluster):
    cluster.start_all()
    host = Player(cluster.url, "Host")
    event = Event(host, names=2, rules={"time_limit_s": 0}, table_limit_s=3)
    (table,) = event.start_round()
    cluster.running("gateway")[0].stop()
    time.sleep(5)
    cluster.start_all()
    until(
        lambda: (
            (closes_at := event.table()["closes_at"]) is None or datetime.fromisoformat(closes_at) > datetime.now(UTC)
        )
    )
    assert event.table()["closes_at"] is not None
    assert host.game(table["game_id"])["status"] == "playing"
