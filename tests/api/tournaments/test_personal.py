"""What becomes of a tournament when one of its people is deleted."""

from tests.support.api.tournaments import Event, seated, until
from tests.support.clients import accepted


def delete(player):
    accepted(player.request("DELETE", "/v1/players/me"))


def test_a_deleted_entrant_withdraws_and_its_name_is_gone_from_the_lists_the_log_and_the_game(host, stranger):
    event = Event(host, names=2, rules={})
    event.add({"name": "Ada Lovelace"})
    (table,) = event.start_round()
    event.do("join", stranger, code=event.code(3))
    event.do("tables/1/add-time", seconds=5, entrant_id=3, reason="Ada Lovelace was late")
    (own,) = stranger.read("/v1/players/me/export")["tournaments"]
    assert (own["entry"]["name"], own["entry"]["join_url"]) == ("Ada Lovelace", None)
    assert own["log"][-1]["reason"] == "Ada Lovelace was late"
    delete(stranger)
    seat = until(lambda: (now := host.game(table["game_id"])["seats"][seated(table).index(3)])["out"] and now)
    until(lambda: host.game(table["game_id"])["seats"][seat["seat"]]["name"] != "Ada Lovelace")
    assert event.statuses() == ["entered", "entered", "withdrawn"]
    for page in ("entrants", "standings", "tables", "log"):
        assert "Lovelace" not in host.get(f"{event.path}/{page}").text


def test_a_deleted_host_is_succeeded_by_a_cohost_and_with_none_the_tournament_is_cancelled(host, stranger):
    shared, alone = Event(host), Event(host)
    shared.do("cohosts", player=stranger.consent_to(host).id)
    delete(host)
    until(lambda: shared.get(stranger)["host"] == stranger.id and alone.get(stranger)["status"] == "cancelled")
    assert shared.get(stranger)["status"] == "registering"
