import pytest

from landlord.gateway.handlers import ENDPOINTS
from tests.support.api.people import eventually, holding, is_signed_out, new_app, refused, register, with_key
from tests.support.api.transports import PLAYERS, server_sent_events

MISSING_SCOPE = (403, "missing_scope")


def test_a_key_is_shown_once_and_then_listed_until_it_is_revoked(account):
    made = account.call("CreateApiKey", name="My bot", scopes=["play"], request_id="once")
    assert account.call("CreateApiKey", name="My bot", scopes=["play"], request_id="once") == made
    assert account.call("ListApiKeys") == {"keys": [made["key"]], "next_after": None}
    key = holding(account, made["token"])
    assert key.call("GetMe")["id"] == account.id
    account.call("RevokeApiKey", key_id=made["key"]["id"])
    assert is_signed_out(key)
    assert account.call("ListApiKeys")["keys"] == []


def test_keys_are_paged(ada):
    made = {with_key(ada, "read").key["id"] for _ in range(3)}
    first = ada.call("ListApiKeys", limit=2)
    rest = ada.call("ListApiKeys", limit=2, after=first["next_after"])
    assert sorted(key["id"] for key in first["keys"] + rest["keys"]) == sorted(made)
    assert rest["next_after"] is None


def test_a_key_takes_an_account_and_a_scope_and_is_not_anothers_to_revoke(ada, bob):
    assert refused(with_key, bob, "play") == (403, "not_an_account")
    assert refused(with_key, ada) == (422, "no_scopes")
    assert refused(with_key, ada, "plya") == (422, "unknown_value")
    assert refused(bob.call, "RevokeApiKey", key_id=with_key(ada, "play").key["id"]) == (404, "no_such_key")


@pytest.mark.parametrize("transport", PLAYERS)
def test_scopes_hold_on_every_transport(server, transport):
    with PLAYERS[transport](server) as ada:
        game_id = register(ada).create_game(setup={"dice": [1, 2]})["id"]
        reader, player, neither = (with_key(ada, scope) for scope in ("read", "play", "webhooks"))

        def watch(client):
            with client.watch(game_id) as updates:
                return next(updates)["game"]

        assert watch(reader)["legal"]
        assert refused(watch, neither) == MISSING_SCOPE
        assert refused(reader.send, game_id, 0, "roll") == MISSING_SCOPE
        assert player.send(game_id, 0, "roll")["events"]


def test_a_ticket_takes_a_scope_that_reads_and_ends_with_its_key(ada):
    game_id, reader = ada.create_game()["id"], with_key(ada, "read")
    assert refused(with_key(ada, "keys").call, "CreateTicket", game_id=game_id) == MISSING_SCOPE
    ticket = reader.call("CreateTicket", game_id=game_id)["ticket"]
    with server_sent_events(f"{ada.url}/v1/games/{game_id}/stream?ticket={ticket}") as updates:
        assert next(updates)["game"]["legal"]
        ada.call("RevokeApiKey", key_id=reader.key["id"])
        assert refused(next, updates) == (401, "bad_token")


def test_a_key_that_only_reads_is_refused_by_every_route_that_writes_as_its_player(ada):
    reader = with_key(ada, "read")
    writes = [each for each in ENDPOINTS if each.needs_token and each.routes[0].method != "GET"]
    allowed = {
        each.name: each.reply.__name__
        for each in writes
        if (route := each.routes[0])
        and reader.request(route.method, route.path.format_map(dict.fromkeys(route.path_fields, "1"))).status_code
        != 403
    }
    assert set(allowed.values()) == {"Ticket"}, allowed


def test_a_key_that_cannot_host_is_not_shown_a_tournaments_entrants_with_their_links(ada):
    player = with_key(ada, "play")
    assert refused(player.call, "ListTournamentEntrants", tournament_id="any") == MISSING_SCOPE
    assert refused(player.call, "ListTournamentStandings", tournament_id="any")[0] == 404


def test_no_key_reaches_passwords_sessions_or_apps(ada):
    key = with_key(ada, "read", "play", "tournaments", "webhooks", "account", "keys")
    assert refused(key.call, "SignOut") == refused(key.call, "ChangePassword") == MISSING_SCOPE
    assert refused(new_app, key) == MISSING_SCOPE
    assert refused(with_key, key, "play", app_id=new_app(ada).id) == (403, "stronger_key")


def test_a_key_cannot_make_a_stronger_or_longer_lived_key(ada):
    parent = with_key(ada, "keys", "read", life_s=600)
    assert refused(with_key, parent, "play") == refused(with_key, parent, "read", life_s=900) == (403, "stronger_key")
    assert with_key(parent, "read").key["expires_at"] == parent.key["expires_at"]


def test_a_key_cannot_come_by_a_stronger_one_by_repeating_the_request_that_made_it(ada):
    with_key(ada, "play", request_id="first")
    assert refused(with_key, with_key(ada, "keys"), "play", request_id="first") == (403, "stronger_key")


def test_a_key_runs_out(ada):
    key = with_key(ada, "read", life_s=1)
    eventually(lambda: key.get("/v1/presets").json().get("code") == "token_expired")
