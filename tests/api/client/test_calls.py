import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest

from landlord import v1
from landlord.client import ApiError, AsyncClient, Client
from landlord.client.protocol.retries import Backoff
from tests.api.client.lines import TWO_SEATS, Forgetful, Line, problem
from tests.support.up import wait_for

pytestmark = pytest.mark.usefixtures("quick_retries")

PASSWORD = "a long walk to the station"


def scripted(*responses, **options):
    sent, left = [], list(responses)

    def answer(request):
        sent.append(request)
        return left.pop(0)

    return Client("http://landlord.test", transport=httpx.MockTransport(answer), **options), sent


def test_a_write_whose_reply_is_lost_happens_once(server):
    with Client(server.url, transport=(line := Forgetful())) as client:
        client.create_player("Ada")
        game = client.create_game(seats=TWO_SEATS, setup=v1.Setup(dice=[1, 2]))
        result = client.send_command(game.id, v1.Roll(), seat=0)
        assert len(line.to("/commands")) == 2
        assert client.get_game(game.id).seq == result.seq
        assert wait_for(lambda: [entry.game_id for entry in client.iter_player_games("me")]) == [game.id]


def test_what_may_pass_is_tried_again_under_one_key():
    proxy = httpx.Response(502, text="<h1>Bad Gateway</h1>")
    made = httpx.Response(201, json={"id": "p", "name": "Ada", "token": "t"})
    client, sent = scripted(problem(503, "unavailable"), proxy, problem(429, "too_many_requests"), made)
    assert client.create_player("Ada").id == "p"
    assert len(sent) == 4
    assert len({request.headers["idempotency-key"] for request in sent}) == 1


def test_a_wait_that_is_too_long_is_left_to_the_caller_with_the_key():
    client, sent = scripted(problem(429, "too_many_guesses", retry_after="120"))
    with pytest.raises(ApiError) as caught:
        client.sign_in("ada", PASSWORD)
    assert (caught.value.retry_after_s, caught.value.request_id) == (120, sent[0].headers["idempotency-key"])


def test_pauses_grow_to_a_limit_and_respect_retry_after():
    backoff = Backoff()
    pauses = [backoff.pause_after(ApiError("unreachable", ""), now=0) for _ in range(20)]
    assert pauses[0] < 0.1 and 2.5 <= pauses[-1] <= 5
    assert Backoff().pause_after(ApiError("overloaded", "", 503, retry_after_s=7), now=0) >= 7
    assert Backoff(deadline=10).pause_after(ApiError("unreachable", ""), now=10) is None
    assert Backoff().pause_after(ApiError("stale", "", 409), now=0) is None


def test_an_error_is_caught_by_its_code_and_by_no_other(ada):
    with pytest.raises(ApiError.of("no_such_game")) as caught:
        ada.get_game("nothing")
    assert caught.value.status == 404
    assert not isinstance(caught.value, ApiError.of("stale"))
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.status, str(copy)) == (type(caught.value), 404, str(caught.value))


@pytest.mark.parametrize("room", ["", "..", "CODE/chat", "\ud800", "x" * 70_000], ids=range(5))
def test_an_id_cannot_lead_to_another_route(room):
    client, sent = scripted()
    with pytest.raises(ApiError.of("malformed")):
        client.get_room(room)
    assert sent == []


@pytest.mark.parametrize("arguments", [("localhost:8080",), ("ftp://a",), ("http://a:99999",), (None, "se\ncret")])
def test_a_bad_address_or_token_is_refused_at_once(arguments):
    with pytest.raises(ApiError.of("malformed")) as caught:
        Client(*arguments)
    assert "cret" not in str(caught.value)


def test_the_environments_token_goes_only_to_the_environments_server(monkeypatch):
    monkeypatch.setenv("LANDLORD_URL", "http://ours.test/")
    monkeypatch.setenv("LANDLORD_TOKEN", "secret")
    assert (Client().url, Client().token) == ("http://ours.test", "secret")
    assert Client("http://theirs.test").token is None


def test_each_kind_of_list_is_read_to_its_end(ada):
    saved = {ada.create_rule_set(f"Set {number}").id for number in range(3)}
    assert {each.id for each in ada.iter_rule_sets(limit=2)} == saved

    game = ada.create_game(seats=TWO_SEATS)
    assert [record.seq for record in ada.iter_events(game.id, limit=2)] == list(range(1, game.seq + 1))

    room = ada.create_room()
    for text in "abc":
        ada.send_room_chat(room.code, text)
    assert [line.text for line in ada.iter_room_chat(room.id, limit=2)] == ["c", "b", "a"]
    assert {each.id for page in ada.iter_export_me() for each in page.rule_sets} == saved


def test_a_file_comes_with_its_type(ada):
    image = ada.get_qr_code(ada.create_rule_set("Ours").id, v1.ImageFormat.PNG)
    assert (image.media_type, image.data[:4]) == ("image/png", b"\x89PNG")


async def test_many_calls_that_find_the_token_expired_refresh_it_once(server):
    sessions = []
    async with AsyncClient(server.url, transport=(line := Forgetful()), on_session=sessions.append) as client:
        await client.create_account(username := f"u{uuid4().hex[:20]}", PASSWORD)
        line.expired = True
        players = await asyncio.gather(*(client.get_me() for _ in range(10)))
    assert {player.username for player in players} == {username}
    # The first reply was lost, and the repeat must not look like theft.
    assert len({request.headers["idempotency-key"] for request in line.to("/refresh")}) == 1
    assert len(sessions) == 2
    assert len(line.to("/me")) == 20

    with Client(server.url, refresh_token=sessions[-1].refresh_token, transport=(line := Line())) as later:
        with ThreadPoolExecutor(4) as threads:
            assert set(threads.map(lambda _: later.get_me().username, range(8))) == {username}
        assert len(line.to("/refresh")) == 1
        later.sign_out()
        assert later.token is None


async def test_a_refresh_that_brings_a_token_which_has_run_out_is_followed_by_another(server):
    def expire(_):
        line.expired = len(line.to("/refresh")) < 2

    async with AsyncClient(server.url, transport=(line := Line()), on_session=expire) as client:
        await client.create_account(username := f"u{uuid4().hex[:20]}", PASSWORD)
        assert (await client.get_me()).username == username
    assert len(line.to("/refresh")) == 2


def test_a_client_that_is_somebody_stays_so_when_it_makes_a_guest(ada):
    ada.create_player("Bob")
    assert ada.get_me().name == "Ada"
