import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api.people import PASSWORD, holding, is_signed_out, refused, register, sign_in, username, with_key
from tests.support.api.transports import PLAYERS, Refused, RestPlayer


def refresh(client, session, **fields):
    return holding(client, None).call("RefreshSession", refresh_token=session["refresh_token"], **fields)


def test_a_guest_who_becomes_an_account_keeps_its_id_its_games_and_its_token(guest):
    game = guest.create_game(setup={"dice": [1, 2]})
    register(guest)
    elsewhere = holding(guest, sign_in(guest)["access_token"])
    me = elsewhere.call("GetMe")
    assert (me["id"], me["name"], me["username"], me["is_bot"]) == (guest.id, "Ada", guest.username, False)
    assert elsewhere.send(game["id"], 0, "roll")["events"]
    assert holding(guest, guest.guest_token).call("GetMe") == me


def test_an_account_needs_no_guest_and_its_username_is_read_in_any_case(bob):
    stranger, name = holding(bob, None), username()
    made = stranger.call("CreateAccount", username=name, password="cafe\u0301 au lait", is_bot=True)["player"]
    assert (made["name"], made["is_bot"]) == (name, True)
    assert stranger.call("SignIn", username=name.upper(), password="caf\u00e9 au lait")["player"] == made
    assert refused(bob.call, "CreateAccount", username=name.upper(), password=PASSWORD) == (409, "username_taken")
    assert bob.call("GetMe")["username"] is None


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"username": "a"}, "bad_username"),
        ({"username": "ada lovelace"}, "bad_username"),
        ({"username": "ada\n"}, "bad_username"),
        ({"password": "short"}, "weak_password"),
        ({"password": "aaaaaaaaaa"}, "weak_password"),
        ({"username": "Lovelace1815", "password": "lovelace1815"}, "weak_password"),
        ({"password": "long enough\0"}, "malformed"),
        ({"name": " "}, "bad_name"),
    ],
)
def test_a_bad_account_is_refused_with_its_cause(bob, fields, code):
    assert refused(bob.call, "CreateAccount", **{"username": username(), "password": PASSWORD} | fields) == (422, code)


def test_only_a_guest_becomes_an_account_and_only_one_with_no_games_a_bot(ada, bob):
    assert refused(register, ada) == (409, "not_a_guest")
    bob.create_game()
    assert refused(register, bob, is_bot=True) == (409, "has_games")


def test_a_wrong_password_and_an_unknown_username_get_the_same_answer(account):
    assert refused(sign_in, account, "not the password") == (401, "wrong_password")
    account.username = username()
    assert refused(sign_in, account) == (401, "wrong_password")


def test_repeats_under_one_key_give_one_session(ada):
    key = str(uuid.uuid4())
    with ThreadPoolExecutor(4) as pool:
        first, *repeats = pool.map(lambda _: sign_in(ada, request_id=key), range(4))
    assert repeats == [first] * 3
    assert refused(sign_in, ada, "another password", request_id=key) == (422, "idempotency_key_reused")
    assert len(ada.call("ExportMe")["sessions"]) == 2


def test_a_refresh_can_be_repeated_under_its_key_but_a_second_use_ends_the_session(account):
    key = str(uuid.uuid4())
    second = refresh(account, account.session, request_id=key)
    assert refresh(account, account.session, request_id=key) == second
    third = refresh(account, second)
    assert holding(account, third["access_token"]).call("GetMe")["id"] == account.id
    assert refused(refresh, account, second) == (401, "refresh_token_reused")
    assert refused(refresh, account, third) == (401, "bad_refresh_token")
    assert is_signed_out(holding(account, third["access_token"]))


def test_neither_of_a_sessions_tokens_serves_as_the_other(ada):
    assert is_signed_out(holding(ada, ada.session["refresh_token"]))
    assert refused(refresh, ada, {"refresh_token": ada.token}) == (401, "bad_refresh_token")


def test_signing_out_ends_one_session_or_all_and_leaves_keys(account):
    key = with_key(account, "read")
    phone, laptop = (holding(account, sign_in(account)["access_token"]) for _ in range(2))
    assert account.call("SignOut") == {"count": 1}
    assert all(map(is_signed_out, (account, holding(account, account.guest_token))))
    assert refused(refresh, account, account.session) == (401, "bad_refresh_token")
    assert phone.call("SignOut", everywhere=True) == {"count": 2}
    assert all(map(is_signed_out, (phone, laptop)))
    assert key.call("GetMe")["id"] == account.id


@pytest.mark.parametrize("transport", PLAYERS)
def test_signing_out_ends_open_streams_and_play_without_waiting_for_the_check(server, transport):
    with PLAYERS[transport](server) as player:
        game = player.create_game()
        with player.watch(game["id"]) as updates:
            next(updates)
            player.call("SignOut")
            # The first heartbeat would come before the check does.
            with pytest.raises(Refused, match="revoked"):
                next(updates)
        assert refused(player.send, game["id"], 0, "roll") == (401, "bad_token")


def test_the_key_that_made_a_guest_does_not_bring_its_token_back_to_life(bob):
    stranger, key = holding(bob, None), str(uuid.uuid4())
    made = stranger.call("CreatePlayer", name="Cy", request_id=key)
    cy = holding(bob, made["token"])
    cy.call("UpdateMe", name="Cyril")
    cy.call("SignOut")
    assert stranger.call("CreatePlayer", name="Cy", request_id=key) == made
    assert is_signed_out(cy)


def test_a_new_password_takes_the_old_one_and_ends_the_other_sessions(account):
    other = holding(account, sign_in(account)["access_token"])
    change = {"password": PASSWORD, "new_password": "a short ride home", "request_id": "change"}
    assert refused(account.call, "ChangePassword", **change | {"password": "wrong"}) == (403, "wrong_password")
    assert account.call("ChangePassword", **change) == account.call("ChangePassword", **change) == {"count": 2}
    assert is_signed_out(other)
    assert is_signed_out(holding(account, account.guest_token))
    assert refused(sign_in, account) == (401, "wrong_password")
    assert sign_in(account, "a short ride home")["player"] == account.call("GetMe")


def test_a_guest_can_change_its_name_but_has_no_password(guest):
    assert guest.call("UpdateMe", name="Åsa 🎩")["name"] == guest.call("GetMe")["name"] == "Åsa 🎩"
    assert refused(guest.call, "UpdateMe", name="A\nda") == (422, "bad_name")
    assert refused(guest.call, "ChangePassword", password="", new_password=PASSWORD) == (403, "not_an_account")


def test_guessing_is_told_how_long_to_wait(server):
    stranger, guess = holding(RestPlayer(server), None), {"username": username(), "password": PASSWORD}
    replies = [stranger.post("/v1/sessions", guess) for _ in range(10)]
    assert {reply.status_code for reply in replies} == {401}
    reply = next(reply for _ in range(10) if (reply := stranger.post("/v1/sessions", guess)).status_code != 401)
    assert (reply.status_code, reply.json()["code"]) == (429, "too_many_guesses")
    assert f"in {reply.headers['retry-after']} s" in reply.json()["detail"]
