"""Processes are killed and frozen in the middle of play, and clients notice nothing but a delay."""

from datetime import UTC, datetime, timedelta

import httpx

from tests.support.clients import Player
from tests.support.processes import Cluster, Replica

from .scribes import Scribe, playing, wait_until


def two_boards(cluster: Cluster) -> list[Replica]:
    if len(cluster.running("board")) == 1:
        second = cluster.start("board")
        wait_until(lambda: '"event":"ready"' in second.log.read_text())
    return cluster.running("board")


def moves_made_by(board: Replica) -> float:
    lines = httpx.get(board.metrics_url, trust_env=False).text.splitlines()
    return next((float(line.split()[1]) for line in lines if line.startswith("landlord_moves_total ")), 0)


def test_a_board_is_killed_and_every_acknowledged_move_counts_once(cluster: Cluster):
    boards = two_boards(cluster)
    scribes = [Scribe(cluster.url) for _ in range(5)]
    with playing(scribes) as play_on:
        play_on()
        max(boards, key=moves_made_by).kill()
        play_on()
    for scribe in scribes:
        scribe.check_history()


def test_a_frozen_board_holds_nobody_up_and_does_no_harm_when_it_thaws(cluster: Cluster):
    boards = two_boards(cluster)
    scribes = [Scribe(cluster.url) for _ in range(5)]
    with playing(scribes) as play_on:
        play_on()
        busiest = max(boards, key=moves_made_by)
        busiest.freeze()
        play_on()
        busiest.thaw()
        made = moves_made_by(busiest)
        wait_until(lambda: moves_made_by(busiest) > made + 10)
    for scribe in scribes:
        scribe.check_history()


def test_trading_and_the_ledger_are_killed_and_catch_up(cluster: Cluster):
    scribes = [Scribe(cluster.url) for _ in range(3)]
    with playing(scribes) as play_on:
        play_on()
        cluster.running("ledger")[0].kill()
        for _ in range(3):
            play_on()
        cluster.running("trading")[0].kill()
        cluster.start_all()
        play_on()
    assert any(command["action"]["type"] == "offer" for scribe in scribes for command, _, _ in scribe.acknowledged)
    for scribe in scribes:
        scribe.check_history()
        kinds = [record["event"]["type"] for record in scribe.events(scribe.game_id)]
        auctions = scribe.read(f"/v1/games/{scribe.game_id}/auctions", limit=500)["auctions"]
        offers = scribe.read(f"/v1/games/{scribe.game_id}/offers", limit=500)["offers"]
        assert len(auctions) == kinds.count("auction_opened")
        assert sum(len(auction["bids"]) for auction in auctions) == kinds.count("bid_placed")
        assert len(offers) == kinds.count("offer_made")


def test_no_clock_is_charged_when_every_process_is_killed_in_an_auction(cluster: Cluster):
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
