"""Taking an account back from whoever else has held one of its tokens."""

from tests.support.api.people import (
    PASSWORD,
    acting_for,
    eventually,
    holding,
    is_signed_out,
    new_app,
    refused,
    register,
    sign_in,
    with_key,
    with_token_for,
)
from tests.support.api.tournaments import Event
from tests.support.api.transports import RestPlayer

# Nothing is posted to it, since these webhooks ask for a notice that none of these players gets.
WEBHOOK = {"url": "https://intruder.invalid/", "event_types": ["moved_up"]}
NEW_PASSWORD = {"password": PASSWORD, "new_password": "a short ride home"}


def enabled(owner):
    return [webhook["enabled"] for webhook in owner.call("ListWebhooks")["webhooks"]]


def signed_in_again(account):
    return holding(account, sign_in(account, NEW_PASSWORD["new_password"])["access_token"])


def test_a_recovery_ends_every_token_and_stream_that_an_intruder_could_have_made(account):
    game_id, intruder = account.create_game()["id"], holding(account, sign_in(account)["access_token"])
    key, app = with_key(intruder, "keys", "play"), new_app(intruder)
    made = [intruder, key, with_key(key, "read"), app, with_key(app, "play"), with_token_for(app, "1")]
    with key.watch(game_id) as updates:
        next(updates)
        account.call("ChangePassword", **NEW_PASSWORD)
        assert refused(next, updates) == (401, "bad_token")
    assert all(map(is_signed_out, made))
    assert signed_in_again(account).call("ListApiKeys", app_id=app.id)["keys"] == []


def test_a_recovery_turns_off_the_webhooks_of_the_account_its_apps_and_their_users(ada, bob):
    app = new_app(ada)
    for owner in (ada, app, acting_for(app, "1"), bob):
        owner.call("CreateWebhook", **WEBHOOK)
    ada.call("ChangePassword", **NEW_PASSWORD)
    ada = signed_in_again(ada)
    app = with_key(ada, "webhooks", app_id=app.id)
    assert [enabled(owner) for owner in (ada, app, acting_for(app, "1"), bob)] == [[False], [False], [False], [True]]


def test_a_recovery_withdraws_the_consent_by_which_an_intruder_would_seat_the_owner(ada, bob):
    ada.consent_to(bob).call("ChangePassword", **NEW_PASSWORD)
    assert refused(bob.call, "CreateGame", seats=[{"name": "Bob"}, {"player": ada.id}]) == (403, "consent_needed")


def test_a_routine_change_can_keep_keys_and_webhooks(ada):
    key, device = with_key(ada, "webhooks"), with_token_for(new_app(ada), "1")
    key.call("CreateWebhook", **WEBHOOK)
    ada.call("ChangePassword", **NEW_PASSWORD, keep_keys=True)
    assert (enabled(key), device.call("GetMe")["id"]) == ([True], device.id)


def test_a_key_made_with_the_guests_old_token_does_not_survive_the_new_password(account):
    as_guest = holding(account, account.guest_token)
    key = with_key(as_guest, "play")
    account.call("ChangePassword", **NEW_PASSWORD)
    assert all(map(is_signed_out, (as_guest, key)))


def test_a_guests_token_and_its_keys_end_even_if_it_changes_the_password_itself(bob):
    as_guest = holding(bob, register(bob).guest_token)
    key = with_key(as_guest, "play")
    as_guest.call("ChangePassword", **NEW_PASSWORD)
    assert all(map(is_signed_out, (as_guest, key)))


def test_a_recovery_ends_table_tokens_and_the_link_gives_the_owner_another(server, ada):
    event = Event(RestPlayer(server), names=2, rules={})
    event.start_round()
    at_table = holding(ada, event.do("join", ada, code=event.code(1))["table_token"])
    guest = at_table.call("GetMe")
    ada.call("ChangePassword", **NEW_PASSWORD)
    assert is_signed_out(at_table)
    assert holding(ada, event.do("join", ada, code=event.code(1))["table_token"]).call("GetMe") == guest


def test_resetting_a_link_shuts_out_whoever_opened_it_at_once(bob):
    event = Event(bob, names=2, rules={})
    game_id = event.start_round()[0]["game_id"]
    intruder = holding(bob, event.do("join", event.watcher, code=event.code(1))["token"])
    intruder.call("CreateWebhook", **WEBHOOK)
    eventually(lambda: bob.get(f"/v1/games/{game_id}").is_success)
    with intruder.watch(game_id) as updates:
        next(updates)
        event.do("entrants/1/reset-link")
        assert refused(next, updates) == (401, "bad_token")
    assert enabled(holding(bob, event.do("join", event.watcher, code=event.code(1))["token"])) == [False]


def test_revoking_an_app_users_tokens_turns_off_the_webhooks_that_it_made(ada):
    app = new_app(ada)
    for owner in (app, with_token_for(app, "1", scopes=["webhooks"])):
        owner.call("CreateWebhook", **WEBHOOK)
    app.call("RevokeAppUserTokens", user="1")
    assert (enabled(app), enabled(acting_for(app, "1"))) == ([True], [False])
