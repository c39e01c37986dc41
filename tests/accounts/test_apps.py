from .people import acting_for, eventually, holding, is_signed_out, new_app, refused, with_key


def with_token_for(app, user, **fields):
    return holding(app, app.call("CreateAppUserToken", user=user, **fields)["token"])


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
