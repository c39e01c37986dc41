"""Matchmaking in this process, for what cannot be seen or brought about from outside."""

import asyncio
import time
from datetime import timedelta

import msgspec
import pytest

from landlord import v1
from landlord.errors import ProblemError
from landlord.gateway.auth import authentication
from landlord.gateway.auth.authentication import Authenticator, Caller
from landlord.runtime import operations, pagination
from landlord.runtime.idempotency import hash_body
from landlord.runtime.tokens import Tokens
from landlord.services.matchmaking.accounts import worker
from landlord.v1 import bus
from tests.support.api.people import PASSWORD, PATIENCE_S
from tests.support.services.matchmaking import refusal

ADA = {"username": "ada", "password": PASSWORD}


@pytest.fixture
def tokens(environment):
    return Tokens(environment["LANDLORD_SECRET"])


async def everything_stored(lobby, but=()):
    tables = await lobby.database.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'matchmaking'")
    return str([await lobby.database.fetch(f"SELECT * FROM {name}") for (name,) in tables if name not in but])


async def until_none(lobby, table):
    deadline_s = time.monotonic() + PATIENCE_S
    while await lobby.count(table):
        assert time.monotonic() < deadline_s
        await asyncio.sleep(0.05)


async def test_no_password_or_token_is_stored_nor_a_quick_hash_of_a_password(lobby):
    session = await lobby.ask(operations.CREATE_ACCOUNT, **ADA)
    key = await lobby.ask(operations.CREATE_API_KEY, session.player.id, name="A key", scopes=["play"])
    app = await lobby.ask(operations.CREATE_APP, session.player.id, name="An app")
    stored = await everything_stored(lobby)
    secrets = (PASSWORD, session.access_token, session.refresh_token, key.token, app.token)
    assert "$argon2id$" in stored
    assert [secret for secret in secrets if secret[-20:] in stored] == []
    assert await lobby.count("receipts") == 3
    quick_hash = hash_body(v1.CreateAccountRequest(**ADA))
    assert await lobby.database.fetch("SELECT FROM receipts WHERE body_hash = $1", quick_hash) == []


async def test_a_ban_revokes_tokens_and_refuses_signing_in_until_it_is_lifted(lobby, tokens):
    session = await lobby.ask(operations.CREATE_ACCOUNT, **ADA)
    app = await lobby.ask(operations.CREATE_APP, session.player.id, name="An app")
    held = bus.Credentials(credentials=[tokens.verify(session.access_token), tokens.verify(app.token)])
    assert (await lobby.bus.call(operations.CHECK_CREDENTIALS, held)).credentials == []
    assert await lobby.ask(operations.SET_BAN, player="ADA", banned=True) == session.player
    assert await lobby.bus.call(operations.CHECK_CREDENTIALS, held) == held
    assert (await refusal(lobby.ask(operations.SIGN_IN, **ADA))).code == "banned"
    await lobby.ask(operations.SET_BAN, player=session.player.id, banned=False)
    assert (await lobby.ask(operations.SIGN_IN, **ADA)).player == session.player
    assert (await refusal(lobby.ask(operations.SET_BAN, player="nobody", banned=True))).status == 404


async def test_an_erasure_outlasts_an_outage_of_the_board_and_the_replica_that_began_it(empty_lobby, monkeypatch):
    lobby, erased, was_turned_away = empty_lobby, [], asyncio.Event()
    monkeypatch.setattr(worker, "SETTLING", timedelta())
    monkeypatch.setattr(worker, "_FIRST_RETRY", timedelta())
    call = type(lobby.bus).call

    async def call_with_rosters(self, operation, body, **options):
        if operation not in (operations.GET_ROSTER, operations.ERASE_PLAYER):
            return await call(self, operation, body, **options)
        if lobby.board_is_down:
            was_turned_away.set()
            raise ProblemError(503, "unavailable", "The board is down.")
        if operation is operations.ERASE_PLAYER:
            return erased.append((body.game_id, body.player))
        return bus.GameRoster(host=None, finished=True, seq=1)

    monkeypatch.setattr(type(lobby.bus), "call", call_with_rosters)
    first = await lobby.add_replica()
    zelda, bob = (await lobby.guest("Zelda")).id, (await lobby.guest("Bob")).id
    await lobby.ask(operations.CREATE_ACCOUNT, zelda, username="Zelda", password=PASSWORD)
    await lobby.ask(operations.CREATE_APP, zelda, name="Zelda's app")
    await lobby.save(zelda, name="Zelda's rules")
    await lobby.consent(bob, zelda)
    game = await lobby.create_game(bob, seats=[{"name": "Bob"}, {"name": "Zelda", "player": zelda}])
    lobby.board_is_down = True
    await lobby.ask(operations.DELETE_ME, zelda, password=PASSWORD)
    await was_turned_away.wait()
    await lobby.retire(first)
    lobby.board_is_down = False
    await lobby.add_replica()
    await until_none(lobby, "erasures")
    assert erased == [(game.id, zelda)]
    assert "Zelda" not in await everything_stored(lobby, but=["receipts"])
    table = msgspec.json.decode(await lobby.database.fetchval("SELECT arrangement FROM tables"))
    assert table["roster"] == {"people": [bob, "erased:1"], "names": ["Bob", "Former player"]}


async def test_an_export_in_small_pages_holds_everything_once(lobby, monkeypatch):
    ada = (await lobby.guest()).id
    saved = [await lobby.save(ada, name=f"Set {number}") for number in range(5)]
    games = [(await lobby.create_game(ada)).id for _ in range(2)]
    monkeypatch.setattr(pagination, "PAGE_BYTES", 2 * len(msgspec.msgpack.encode(saved[0])) + 1)
    found = [await lobby.ask(operations.EXPORT_ME, ada)]
    while found[-1].next_after:
        found.append(await lobby.ask(operations.EXPORT_ME, ada, after=found[-1].next_after))
    assert len(found) >= 3
    assert [rule_set for page in found for rule_set in page.rule_sets] == saved
    assert [game.game_id for page in found for game in page.games] == games


async def test_a_gateway_that_never_heard_of_a_revocation_or_forgot_it_refuses_the_token(lobby, tokens, monkeypatch):
    monkeypatch.setattr(authentication, "REMEMBERED", 1)
    monkeypatch.setattr(authentication, "_FIRST_CHECK_S", PATIENCE_S)
    authenticator, guest = Authenticator(lobby.bus, tokens), await lobby.guest()
    credential = tokens.verify(guest.token)
    await authenticator.check_revocation(Caller(credential))
    await lobby.ask(operations.SIGN_OUT, guest.id)
    assert (await refusal(Authenticator(lobby.bus, tokens).check_revocation(Caller(credential)))).code == "bad_token"
    authenticator.revoke([credential.token_id, "a later one"])
    assert not authenticator.is_revoked(credential)
    await authenticator.ask_about_revocations([])
    assert (await refusal(authenticator.check_revocation(Caller(credential)))).code == "bad_token"


async def test_a_signed_token_is_taken_while_matchmaking_is_down(empty_lobby, tokens):
    caller = Caller(bus.Credential(player="ada", token_id="unchecked"))
    assert await Authenticator(empty_lobby.bus, tokens).check_revocation(caller) == caller
