"""The server's own secrets: there is no default, they can be changed, and a failure does not print them."""

import secrets
from urllib.parse import urlsplit

import pytest

from landlord.localstack.ports import answers
from landlord.runtime.settings import Settings, SettingsError
from tests.support.api.people import PASSWORD, holding, is_signed_out, refused, register, sign_in, with_key
from tests.support.api.transports import GrpcPlayer, RestPlayer, Socket
from tests.support.up import wait_for

SIGNERS = ("gateway", "matchmaking")


def last_words(replicas):
    wait_for(lambda: not any(replica.is_running() for replica in replicas))
    return [replica.log.read_text() for replica in replicas]


def test_what_signs_or_checks_tokens_does_not_start_without_a_secret(cluster):
    for words in last_words([cluster.start(name, LANDLORD_SECRET="") for name in SIGNERS]):
        assert "LANDLORD_SECRET must be set" in words.splitlines()[-1]


def test_the_secret_can_be_changed_without_signing_anyone_out(cluster):
    old, new = cluster.environment["LANDLORD_SECRET"], secrets.token_hex(32)

    def restart(secret, *old_secrets):
        for replica in cluster.replicas:
            replica.kill()
        for name in SIGNERS:
            cluster.start(name, LANDLORD_SECRET=secret, LANDLORD_OLD_SECRETS=",".join(old_secrets))
        wait_for(lambda: answers(int(cluster.environment["LANDLORD_PORT"]), "/v1/queue"))

    # First every replica learns the new secret, so that none refuses what another has begun to sign.
    restart(old, new)
    guest, account = RestPlayer(cluster), register(RestPlayer(cluster))
    key, dormant = with_key(account, "read"), sign_in(account)
    ticket = guest.call("CreateNoticeTicket")["ticket"]

    restart(new, old)
    with GrpcPlayer(cluster) as newcomer, Socket(cluster.url) as socket:
        for client in (guest, account, key):
            assert holding(newcomer, client.token).call("GetMe")["id"] == client.call("GetMe")["id"] == client.id
            assert socket.ask(type="auth", token=client.token)["player"] == client.id
    nobody = holding(guest, None)
    # A stream that cannot begin there shows that the ticket was taken, and ends at once.
    assert nobody.get("/v1/notices/stream", ticket=ticket, after=9).json()["code"] == "no_such_event"
    renewed = nobody.call("RefreshSession", refresh_token=account.session["refresh_token"])

    restart(new)
    assert all(map(is_signed_out, (guest, account, key)))
    assert refused(nobody.call, "RefreshSession", refresh_token=dormant["refresh_token"])[0] == 401
    assert nobody.get("/v1/notices/stream", ticket=ticket).json()["code"] == "bad_ticket"
    for token in (renewed["access_token"], sign_in(account)["access_token"]):
        assert holding(account, token).call("GetMe")["id"] == account.id
    assert holding(guest, newcomer.token).call("GetMe")["id"] == newcomer.id
    assert not any(secret in replica.log.read_text() for secret in (old, new) for replica in cluster.replicas)


@pytest.mark.parametrize("variable", ["LANDLORD_DATABASE_URL", "LANDLORD_NATS_URL"])
def test_a_wrong_password_is_not_printed(cluster, variable):
    url = cluster.environment[variable]
    ledger = cluster.start("ledger", **{variable: url.replace(urlsplit(url).password, "sesame")})
    wait_for(lambda: not ledger.is_running() or "trouble with NATS" in ledger.log.read_text())
    assert "sesame" not in ledger.log.read_text()


@pytest.mark.parametrize("mark", "/?#")
def test_a_password_that_breaks_its_url_is_refused_before_a_library_can_quote_it(mark):
    with pytest.raises(SettingsError, match="%2F") as raised:
        _ = Settings({"LANDLORD_DATABASE_URL": f"postgresql://ada:sesame{mark}seed@db:5432/games"}).database_url
    assert "sesame" not in str(raised.value)
    for url in ("postgresql://ada:sesame%2F@one:5432,[::1]:5433,three/games", "postgresql:///games?host=/run"):
        assert Settings({"LANDLORD_DATABASE_URL": url}).database_url == url


def test_secrets_in_requests_that_fail_are_neither_logged_nor_sent_back(stage, leaks):
    scene = stage.scene()
    host, nobody = scene.host, scene.cast.nobody
    ticket = host.call("CreateTicket", **scene.game)["ticket"]
    replies = [
        nobody.get("/v1/games/another/stream", ticket=ticket),
        nobody.get("/nowhere", ticket=ticket),
        nobody.get(f"/v1/games/{scene.game['game_id']}", ticket=ticket),
        holding(host, ticket).get("/v1/players/me"),
        nobody.request("GET", "/v1/players/me", {"Authorization": f"Basic {host.token}"}),
        nobody.post("/v1/sessions", {"username": "nobody-at-all", "password": PASSWORD}),
        nobody.post("/v1/sessions", {"username": host.username, "password": [PASSWORD]}),
        nobody.post("/v1/sessions", {"username": host.username, "pasword": PASSWORD}),
        nobody.post("/v1/sessions/refresh", {"refresh_token": host.token}),
        nobody.post("/v1/tournaments/another/join", {"code": scene.link["code"]}),
    ]
    assert all(400 <= reply.status_code < 500 for reply in replies)
    assert [leaks.in_reply(reply.text, ()) for reply in replies] == [set()] * len(replies)
    assert leaks.in_logs() == []


def test_the_search_of_the_logs_finds_each_kind_of_secret(stage, leaks):
    scene = stage.scene()
    seed = scene.host.game(scene.finished_game["game_id"])["seed"]
    rotated = scene.host.call("RotateWebhookSecret", **scene.webhook)["secret"]
    for secret in (seed, rotated, scene.host.token, scene.link["code"], *leaks.never_shown):
        assert leaks.in_text(f"before {secret} after")
    scene.close()
