import pytest

from tests.support.api.people import (
    acting_for,
    eventually,
    holding,
    is_signed_out,
    new_app,
    refused,
    with_key,
    with_token_for,
)
from tests.support.api.tournaments import Event, until
from tests.support.api.transports import RestPlayer

NOT_YOUR_GAME = (403, "not_your_game")


def test_a_user_is_made_on_first_use_and_is_the_same_by_token_and_by_header(account):
    app = new_app(account)
    device, back_end = with_token_for(app, "user:1", name="Cy"), acting_for(app, "user:1")
    me = device.call("GetMe")
    assert (me["name"], me["app_id"], me["app_user"]) == ("Cy", app.id, "user:1")
    assert back_end.call("GetMe") == me
    game = device.create_game(setup={"dice": [1, 2]})
    assert back_end.send(game["id"], 0, "roll")["events"]
    assert refused(acting_for(app, "user:2").send, game["id"], 0, "buy")[0] == 403
    assert [user["app_user"] for user in app.call("ListAppUsers")["users"]] == ["user:1", "user:2"]
    assert (app.call("GetMe")["id"], app.call("GetMe")["is_app"]) == (app.id, True)


def test_an_app_reaches_neither_another_apps_users_nor_ordinary_players(ada, bob):
    ours, theirs = new_app(ada), new_app(ada)
    their_user = acting_for(theirs, "1").call("GetMe")["id"]
    our_user = acting_for(ours, "1").call("GetMe")["id"]
    assert our_user != their_user
    for stranger in (their_user, bob.id):
        assert acting_for(ours, stranger).call("GetMe")["id"] != stranger
        seats = [{"name": "Ours", "player": our_user}, {"name": "Not ours", "player": stranger}]
        for host in (ours, acting_for(ours, "1")):
            assert refused(host.call, "CreateGame", seats=seats) == (403, "not_your_user")
    assert refused(ours.call, "RevokeApiKey", key_id=theirs.key["id"]) == (404, "no_such_key")
    assert refused(with_key, ours, "play", app_id=theirs.id) == (404, "no_such_app")
    assert refused(bob.call, "DeleteApp", app_id=ours.id) == (404, "no_such_app")


def test_only_an_apps_own_key_acts_for_users(ada):
    app = new_app(ada)
    for client in (ada, with_key(ada, "play"), with_token_for(app, "1")):
        assert refused(acting_for(client, "2").call, "GetMe") == (403, "not_an_app")
        assert refused(with_token_for, client, "2") == (403, "not_an_app")
    assert refused(holding(ada, None, "2").call, "ListPresets") == (401, "missing_token")
    assert refused(acting_for(app, "two words").call, "GetMe") == (422, "bad_user")


def test_a_user_has_no_more_scopes_than_the_key_and_cannot_outgrow_its_app(ada):
    app = new_app(ada)
    reader, player = (with_key(ada, scope, app_id=app.id) for scope in ("read", "play"))
    assert refused(acting_for(reader, "1").call, "CreateGame", seats=[]) == (403, "missing_scope")
    assert refused(with_token_for, player, "1", scopes=["account"]) == (403, "stronger_key")
    assert refused(with_token_for(app, "1").call, "DeleteMe") == (403, "missing_scope")
    assert refused(with_key, acting_for(app, "1"), "play") == (403, "not_an_account")
    account = {"username": "escaped", "password": "out of the app"}
    assert refused(acting_for(app, "1").call, "CreateAccount", **account) == (409, "not_a_guest")


def test_revoking_an_apps_key_ends_the_tokens_that_it_gave_and_keeps_the_users(ada):
    old = new_app(ada)
    new, device = with_key(old, "play"), with_token_for(old, "1")
    me = device.call("GetMe")
    ada.call("RevokeApiKey", key_id=old.key["id"])
    assert all(map(is_signed_out, (old, device, acting_for(old, "1"))))
    assert acting_for(new, "1").call("GetMe") == me


def test_a_deleted_user_comes_back_as_somebody_new(ada):
    app = new_app(ada)
    device, back_end = with_token_for(app, "1"), acting_for(app, "1")
    assert refused(app.call, "DeleteMe") == (403, "not_a_person")
    deleted = back_end.call("DeleteMe")
    assert is_signed_out(device)
    assert back_end.call("GetMe")["id"] != deleted["id"]


def test_deleting_an_app_deletes_its_users(ada):
    app = new_app(ada)
    device = with_token_for(app, "1", name="Cy")
    game = device.call("CreateGame", seats=[{"name": "Cy"}, {"name": "Di"}])
    ada.call("DeleteApp", app_id=app.id)
    assert is_signed_out(app)
    assert is_signed_out(device)
    assert ada.call("ListApps")["apps"] == []
    eventually(lambda: ada.game(game["id"])["seats"][0]["name"] == "Former player")


@pytest.mark.parametrize("scope", ["read", "webhooks"])
def test_a_key_that_cannot_play_sees_the_apps_users_but_makes_none(account, scope):
    app = new_app(account)
    known, key = with_token_for(app, "known"), with_key(app, scope)
    assert acting_for(key, "known").call("GetMe")["id"] == known.id
    assert refused(acting_for(key, "new").call, "GetMe") == (404, "no_such_user")
    assert refused(with_token_for, key, "new", scopes=[scope]) == (403, "missing_scope")
    assert [user["app_user"] for user in app.call("ListAppUsers")["users"]] == ["known"]


def test_an_app_revokes_one_users_tokens_whichever_key_gave_them(account):
    app = new_app(account)
    phone, laptop = with_token_for(app, "a/1"), with_token_for(with_key(app, "play"), "a/1")
    neighbour, namesake = with_token_for(app, "a/2"), with_token_for(new_app(account), "a/1")
    acting_for(app, "a/1").call("GetMe")
    assert app.call("RevokeAppUserTokens", user="a/1", request_id="once")["id"] == phone.id
    assert all(map(is_signed_out, (phone, laptop)))

    again = with_token_for(app, "a/1")
    app.call("RevokeAppUserTokens", user="a/1", request_id="once")
    assert again.call("GetMe")["id"] == acting_for(app, "a/1").call("GetMe")["id"] == phone.id
    assert [each.call("GetMe")["id"] for each in (neighbour, namesake)] == [neighbour.id, namesake.id]
    assert refused(app.call, "RevokeAppUserTokens", user="nobody") == (404, "no_such_user")


def test_a_rotated_key_hands_its_users_tokens_on_to_the_new_one(account):
    old = new_app(account)
    device = with_token_for(old, "1")
    rotated = old.call("RotateApiKey", key_id=old.key["id"], request_id="once")
    assert old.call("RotateApiKey", key_id=old.key["id"], request_id="once") == rotated
    new = holding(old, rotated["token"])
    assert (rotated["key"]["scopes"], rotated["key"]["expires_at"]) == (old.key["scopes"], None)
    assert acting_for(old, "1").call("GetMe") == acting_for(new, "1").call("GetMe")

    new.call("RevokeApiKey", key_id=old.key["id"])
    assert all(map(is_signed_out, (old, acting_for(old, "1"))))
    assert device.call("GetMe")["id"] == device.id

    newest = account.call("RotateApiKey", key_id=rotated["key"]["id"], revoke_old=True)
    assert is_signed_out(new)
    assert device.call("GetMe")["id"] == device.id

    account.call("RevokeApiKey", key_id=newest["key"]["id"])
    assert is_signed_out(device)


def test_rotating_gives_no_key_more_than_it_had(ada):
    app = new_app(ada)
    assert refused(with_key(app, "keys").call, "RotateApiKey", key_id=app.key["id"]) == (403, "stronger_key")
    successor = ada.call("RotateApiKey", key_id=app.key["id"])["key"]
    assert app.call("RotateApiKey", key_id=app.key["id"])["key"]["expires_at"] is not None
    assert refused(app.call, "RotateApiKey", key_id=successor["id"]) == (403, "stronger_key")


def test_an_app_ends_a_game_of_its_own_users_once(account):
    app = new_app(account)
    cy, di = with_token_for(app, "cy"), with_token_for(app, "di")
    game_id = cy.create_game([cy, di])["id"]
    assert refused(new_app(account).call, "EndAppGame", game_id=game_id) == NOT_YOUR_GAME
    ended = app.call("EndAppGame", game_id=game_id, request_id="once")
    assert (ended["status"], ended["end_reason"]) == ("finished", "called_off")
    assert app.call("EndAppGame", game_id=game_id, request_id="once") == ended
    assert refused(app.call, "EndAppGame", game_id=game_id) == (409, "game_over")
    assert refused(app.call, "EndAppGame", game_id="nowhere") == (404, "no_such_game")


def test_an_app_cannot_end_a_game_that_a_stranger_plays_in_hosts_or_referees(server, ada, bob):
    app = new_app(ada)
    cy, di = with_token_for(app, "cy"), with_token_for(app, "di")
    banker = RestPlayer(server).consent_to(bob)
    handed_on = bob.create_game([cy, di], banker=banker.id)
    bob.send(handed_on["id"], None, "hand_over", target=0)
    shared = bob.create_game([cy, bob])
    bob.send(shared["id"], None, "hand_over", target=0)
    for game in (bob.create_game(), bob.create_game([cy, di]), handed_on, shared):
        assert refused(app.call, "EndAppGame", game_id=game["id"]) == NOT_YOUR_GAME
        assert bob.game(game["id"])["status"] == "playing"


def test_an_app_cannot_end_its_users_rated_game_or_tournament_game(ada, bob):
    app = new_app(ada)
    users = [with_token_for(app, f"user-{number}") for number in range(7)]
    wish = {"preset": "racketeers", "table_sizes": [7], "rated": True}
    ticket, *_ = [user.call("JoinQueue", **wish) for user in users]
    rated = until(lambda: users[0].call("GetQueueTicket", ticket_id=ticket["id"])["game_id"])
    event = Event(bob, rules={})
    for user in users[:2]:
        event.do("register", user)
    (table,) = event.start_round()
    for game_id, code in ((rated, "rated_game"), (table["game_id"], "tournament_game")):
        eventually(lambda: bob.get(f"/v1/games/{game_id}").is_success)  # noqa: B023
        assert refused(app.call, "EndAppGame", game_id=game_id) == (403, code)
