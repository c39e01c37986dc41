"""The table's comings and goings, its referee and its clocks, through the API."""

import time
from datetime import datetime, timedelta

import pytest

from tests.support.clients import Client, Player

BALTIC, READING_RAILROAD = 3, 5


@pytest.fixture(scope="module")
def people(server):
    return [Player(server.url, name) for name in ("Ada", "Bob", "Cy", "Di")]


def refusal(reply):
    return reply.status_code, reply.json().get("code")


def waiting(game):
    return [(wait["seat"], wait["to"]) for wait in game["waiting"]]


def per_seat(game, field):
    return [seat[field] for seat in game["seats"]]


def balances(client, game_id):
    return {account["account"]: account["balance"] for account in client.ledger(game_id)["accounts"]}


def game_once(client: Client, game_id, condition):
    deadline_s = time.monotonic() + 30
    while not condition(game := client.game(game_id)):
        assert time.monotonic() < deadline_s, game
        time.sleep(0.05)
    return game


def test_a_seat_leaves_by_a_majority_of_the_others_and_its_goods_return_to_the_bank(people):
    ada, bob, cy, di = people
    setup = {"turn": 1, "deeds": [{"square": BALTIC, "owner": 1}]}
    game_id = ada.create_game(people, preset="tycoon", setup=setup)["id"]
    assert refusal(bob.attempt(game_id, 1, "leave")) == (409, "reason_needed")

    bob.send(game_id, 1, "leave", reason="My train is in.")
    ada.send(game_id, 0, "vote")
    cy.send(game_id, 2, "vote", approve=False)
    (poll,) = di.game(game_id)["polls"]
    assert (poll["reason"], poll["ayes"], poll["noes"]) == ("My train is in.", [0], [2])

    di.send(game_id, 3, "vote")
    game = ada.game(game_id)
    assert per_seat(game, "out") == [False, True, False, False]
    assert (game["polls"], waiting(game)) == ([], [(2, "roll")])
    assert {deed["owner"] for deed in game["deeds"]} == {None}
    assert balances(ada, game_id).items() >= {"seat:1": 0, "bank": -4500}.items()


def test_a_seat_that_loses_the_vote_stays_in(people):
    ada, bob, cy, _ = people
    game_id = ada.create_game([ada, bob, cy], preset="tycoon")["id"]
    bob.send(game_id, 1, "leave", reason="I am losing.")
    cy.send(game_id, 2, "vote", approve=False)
    game = ada.game(game_id)
    assert (game["polls"], per_seat(game, "out")) == ([], [False] * 3)


def test_a_game_ends_when_all_agree_and_is_ranked_by_worth(people):
    ada, bob, cy, _ = people
    game_id = ada.create_game([ada, bob, cy], setup={"deeds": [{"square": BALTIC, "owner": 2}]})["id"]
    bob.send(game_id, 1, "propose_end")
    ada.send(game_id, 0, "vote")
    assert ada.game(game_id)["status"] == "playing"

    cy.send(game_id, 2, "propose_end")
    game = ada.game(game_id)
    assert (game["status"], game["end_reason"], per_seat(game, "rank")) == ("finished", "agreement", [2, 2, 1])
    assert refusal(ada.attempt(game_id, 0, "roll")) == (409, "game_over")


def test_the_banker_pauses_play_and_the_clock_resumes_where_it_stood(people):
    ada, bob, _, banker = people
    game = ada.create_game([ada, bob], {"roll_clock_s": 600}, banker=banker.consent_to(ada).id, setup={"dice": [1, 2]})
    game_id, (before,) = game["id"], game["waiting"]
    assert refusal(ada.attempt(game_id, None, "pause")) == (403, "not_the_banker")

    banker.send(game_id, None, "pause")
    game = ada.game(game_id)
    assert (game["status"], game["pause_reason"], game["waiting"], game["legal"]) == ("paused", "referee", [], [])
    assert refusal(ada.attempt(game_id, 0, "roll")) == (409, "paused")
    assert refusal(ada.attempt(game_id, 0, "offer", to=1, give={"cash": 1})) == (409, "paused")

    (after,) = banker.send(game_id, None, "resume")["waiting"]
    events = [record["event"] for record in ada.events(game_id)]
    added_ms = sum(event.get("paused_ms", 0) + event.get("by_ms", 0) for event in events)
    added = datetime.fromisoformat(after["deadline"]) - datetime.fromisoformat(before["deadline"])
    assert (after["id"], added) == (before["id"], timedelta(milliseconds=added_ms))
    assert waiting(ada.send(game_id, 0, "roll")) == [(0, "buy")]


def test_when_the_leader_of_an_auction_is_removed_bidding_starts_again(people):
    ada, bob, cy, banker = people
    game_id = ada.create_game([ada, bob, cy], banker=banker.consent_to(ada).id, setup={"dice": [1, 2]})["id"]
    ada.send(game_id, 0, "roll")
    ada.send(game_id, 0, "decline")
    bob.send(game_id, 1, "bid", amount=500)
    assert refusal(ada.attempt(game_id, None, "remove", target=1)) == (403, "not_the_banker")

    banker.send(game_id, None, "remove", target=1)
    assert bob.attempt(game_id, 1, "bid", amount=600).status_code == 409
    cy.send(game_id, 2, "bid", amount=1)
    ada.send(game_id, 0, "pass")
    game = ada.game(game_id)
    assert per_seat(game, "cash") == [1500, 0, 1499]
    assert [(deed["square"], deed["owner"]) for deed in game["deeds"] if deed["owner"] is not None] == [(BALTIC, 2)]


def test_an_admitted_watcher_plays_last_from_go_with_the_starting_cash(people):
    ada, bob, cy, _ = people
    game_id = ada.create_game([ada, bob], setup={"turn": 1})["id"]
    assert refusal(cy.attempt(game_id, None, "admit", name="Cy", player=cy.id))[0] == 403
    assert refusal(ada.attempt(game_id, None, "admit", name="Nobody", player="nobody"))[0] == 422

    ada.send(game_id, None, "admit", name="Cy", player=cy.consent_to(ada).id)
    game = cy.game(game_id)
    assert (game["yours"], game["order"], per_seat(game, "name")) == ([2], [1, 0, 2], ["Ada", "Bob", "Cy"])
    assert (game["seats"][2]["position"], game["seats"][2]["cash"]) == (0, 1500)

    cy.send(game_id, 2, "offer", to=0, give={"cash": 25})
    ada.send(game_id, 0, "accept", offer=1)
    assert balances(cy, game_id).items() >= {"seat:0": 1525, "seat:2": 1475, "bank": -4500}.items()


def test_the_hosts_powers_go_with_the_hand_over(people):
    ada, bob, _, _ = people
    game_id = ada.create_game([ada, bob])["id"]
    assert refusal(bob.attempt(game_id, None, "hand_over", target=1)) == (403, "not_the_host")

    ada.send(game_id, None, "hand_over", target=1)
    assert ada.game(game_id)["host"] == bob.id
    assert refusal(ada.attempt(game_id, None, "end_game")) == (403, "not_the_host")
    bob.send(game_id, None, "end_game")
    assert ada.game(game_id)["end_reason"] == "called_off"


def test_when_the_roll_clock_runs_out_the_server_rolls(people):
    ada, bob, _, _ = people
    game_id = ada.create_game([ada, bob], {"roll_clock_s": 1}, setup={"dice": [2, 3]})["id"]
    game = game_once(ada, game_id, lambda game: waiting(game) == [(0, "buy")])
    (throw,) = (record for record in ada.events(game_id) if record["event"]["type"] == "dice_thrown")
    assert (throw["by"], throw["by_seat"], game["seats"][0]["position"]) == ("clock", 0, READING_RAILROAD)


def test_a_seat_whose_clock_keeps_running_out_forfeits(people):
    ada, bob, _, _ = people
    rules = {"roll_clock_s": 1, "decide_clock_s": 1, "absent_after": 2, "on_absence": "forfeit"}
    game_id = ada.create_game([ada, bob], rules, setup={"dice": [4, 6]})["id"]
    game = game_once(bob, game_id, lambda game: game["status"] == "finished")
    assert (per_seat(game, "out"), per_seat(game, "rank")) == ([True, False], [2, 1])
