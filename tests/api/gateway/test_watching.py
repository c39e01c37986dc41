"""Streams, as clients of each transport see them."""

from collections.abc import Iterable, Iterator
from itertools import islice

import pytest

from tests.support.api.transports import PLAYERS, Refused, RestPlayer, refusal, server_sent_events
from tests.support.clients import LOPSIDED, Client, Json, moves
from tests.support.processes import Cluster


def frames(updates: Iterable[Json]) -> Iterator[Json]:
    return (update for update in updates if update["type"] == "frame")


def events_of(some_frames: Iterable[Json]) -> list[Json]:
    return [record for frame in some_frames for record in frame["events"]]


def apply(game: Json, frame: Json) -> Json:
    """What a client does with a frame, knowing no rule."""
    changes = dict(frame["changes"])
    for field, key in (("seats", "seat"), ("deeds", "square")):
        changes[field] = list({each[key]: each for each in (*game[field], *changes[field])}.values())
    return game | changes | {field: frame[field] for field in ("seq", "waiting", "legal")}


def test_two_watchers_see_the_same_gapless_events_though_one_reconnects(ada: RestPlayer, player: RestPlayer) -> None:
    game = ada.create_game(setup=LOPSIDED | {"dice": [1, 2, 1, 3, 1, 2, 1, 3, 1, 2, 1, 2]})
    play = moves(game["id"], ada)
    with player.watch(game["id"]) as steady:
        assert next(steady)["game"]["seq"] == game["seq"]
        with player.watch(game["id"]) as flaky:
            assert next(flaky)["type"] == "snapshot"
            list(islice(play, 5))
            seen = list(islice(frames(flaky), 3))
        list(islice(play, 5))
        with player.watch(game["id"], after=seen[-1]["seq"]) as resumed:
            list(play)
            seen += frames(resumed)
        assert list(frames(steady)) == seen
    assert events_of(seen) == ada.events(game["id"])[game["seq"] :]
    assert seen[-1]["changes"]["status"] == "finished"


def test_each_frames_changes_bring_the_opening_game_up_to_date(player: RestPlayer) -> None:
    game_id = player.create_game(3, setup=LOPSIDED)["id"]
    with player.watch(game_id) as updates:
        game = next(updates)["game"]
        for _ in islice(moves(game_id, player), 60):
            game = apply(game, next(frames(updates)))
            assert game == player.game(game_id)


def test_a_stream_resumes_from_the_middle_of_a_move(ada: RestPlayer, game: Json, player: RestPlayer) -> None:
    roll = ada.send(game["id"], 0, "roll")["events"]
    with player.watch(game["id"], after=roll[0]["seq"]) as updates:
        assert next(frames(updates))["events"] == roll[1:]


def test_a_finished_games_stream_ends_by_itself(ada: RestPlayer, game: Json, player: RestPlayer) -> None:
    last = ada.send(game["id"], None, "end_game")["seq"]
    with player.watch(game["id"]) as updates:
        assert [update["type"] for update in updates] == ["snapshot"]
    with player.watch(game["id"], after=0) as updates:
        assert events_of(frames(updates)) == ada.events(game["id"])
    with player.watch(game["id"], after=last) as updates:
        assert list(updates) == []


def test_a_secret_offer_reaches_only_its_two_seats(server: Cluster, transport: str, player: RestPlayer) -> None:
    with PLAYERS[transport](server, "Bob") as bob, PLAYERS[transport](server, "Cy") as cy:
        game_id = player.create_game([player, bob, cy], {"secret_deals": True}, setup={})["id"]
        with bob.watch(game_id) as bobs, cy.watch(game_id) as cys:
            next(bobs), next(cys)
            player.send(game_id, 0, "offer", to=1, give={"cash": 77}, secret=True)
            bob_sees, cy_sees = next(frames(bobs)), next(frames(cys))
    assert [offer["give"]["cash"] for offer in bob_sees["changes"]["offers"]] == [77]
    assert cy_sees["changes"]["offers"] == []
    assert {record["event"]["type"] for record in cy_sees["events"]} == {"hidden"}


@pytest.mark.parametrize(
    ("game_id", "after", "token", "code"),
    [
        ("nowhere", None, None, "no_such_game"),
        ("nowhere", 0, None, "no_such_game"),
        ("*", None, None, "no_such_game"),
        (None, 999, None, "no_such_event"),
        (None, None, "forged", "bad_token"),
    ],
)
def test_a_stream_that_cannot_start_is_a_problem(
    player: RestPlayer, game: Json, game_id: str | None, after: int | None, token: str | None, code: str
) -> None:
    player.token = token
    with pytest.raises(Refused) as refused, player.watch(game_id or game["id"], after) as updates:
        next(updates)
    assert refused.value.code == code


def test_a_ticket_stands_in_for_the_token_on_its_own_games_stream_only(ada: RestPlayer, game: Json) -> None:
    path = f"/v1/games/{game['id']}"
    ticket = ada.write(f"{path}/tickets")["ticket"]
    with server_sent_events(f"{ada.url}{path}/stream?ticket={ticket}") as updates:
        assert next(updates)["game"]["yours"] == [0, 1]
    elsewhere = Client(ada.url).get(f"/v1/games/{ada.create_game()['id']}/stream", ticket=ticket)
    assert refusal(elsewhere).code == "bad_ticket"
    assert refusal(Client(ada.url, ticket).get(path)).code == "bad_token"


def test_last_event_id_is_newer_than_the_urls_after(ada: RestPlayer, game: Json) -> None:
    url, roll = f"{ada.url}/v1/games/{game['id']}/stream?after=0", ada.send(game["id"], 0, "roll")
    with server_sent_events(url) as updates:
        assert next(updates)["events"][0]["seq"] == 1
    with server_sent_events(url, {"Last-Event-ID": str(game["seq"])}) as updates:
        assert next(updates)["events"] == roll["events"]


def test_a_browser_that_has_all_of_a_finished_game_is_told_not_to_come_back(ada: RestPlayer, game: Json) -> None:
    last = ada.send(game["id"], None, "end_game")["seq"]
    assert ada.get(f"/v1/games/{game['id']}/stream", after=last).status_code == 204
