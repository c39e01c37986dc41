import asyncio
from datetime import timedelta

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.tokens import Tokens
from landlord.services.matchmaking import retention
from landlord.services.matchmaking.idempotency.store import IdempotencyStore
from landlord.v1.bus import Credential, Credentials
from tests.support.services.matchmaking import refusal


async def test_a_guest_gets_a_token_that_names_it(lobby, environment):
    guest = await lobby.guest("Åsa 🎩")
    caller = Tokens(environment["LANDLORD_SECRET"]).verify(guest.token).player
    assert await lobby.ask(operations.GET_ME, caller) == v1.Player(id=guest.id, name="Åsa 🎩")


async def test_a_blank_or_unprintable_name_is_refused(lobby):
    for name in (" ", "A\0da", "A\nda"):
        problem = await refusal(lobby.guest(name))
        assert (problem.status, problem.code) == (422, "bad_name")
    assert await lobby.count("players") == await lobby.count("receipts") == 0


async def test_repeats_through_two_replicas_give_one_player_and_one_token(lobby):
    await lobby.add_replica()
    first, *repeats = await asyncio.gather(*(lobby.guest(key="once") for _ in range(12)))
    assert repeats == [first] * 11
    assert await lobby.count("players") == 1
    assert (await lobby.guest(key="again")).id != first.id


async def test_a_key_with_another_name_is_refused_as_reused_even_if_the_name_is_bad(lobby):
    await lobby.guest("Ada", key="once")
    for name in ("Bob", " "):
        problem = await refusal(lobby.guest(name, key="once"))
        assert (problem.status, problem.code) == (422, "idempotency_key_reused")


async def test_a_key_is_kept_for_a_day_but_not_for_ever(lobby):
    guest = await lobby.guest(key="once")

    async def repeat_after(age):
        await lobby.database.execute("UPDATE receipts SET created_at = now() - $1::interval", age)
        await IdempotencyStore(lobby.database).purge_old()
        return await lobby.guest(key="once")

    assert await repeat_after(timedelta(hours=25)) == guest
    assert (await repeat_after(timedelta(days=7))).id != guest.id


async def test_only_the_current_token_of_a_known_player_is_good(lobby, environment):
    good = Tokens(environment["LANDLORD_SECRET"]).verify((await lobby.guest()).token)
    bad = [Credential(player=good.player, token_id="older"), Credential(player="stranger", token_id=good.token_id)]
    checked = await lobby.bus.call(operations.CHECK_CREDENTIALS, Credentials(credentials=[good, *bad]))
    assert checked.credentials == bad


async def test_a_player_that_the_database_does_not_know_can_do_nothing(lobby):
    for caller in ("stranger", None):
        attempts = [
            lobby.ask(operations.GET_ME, caller),
            lobby.create_game(caller),
            lobby.save(caller),
            lobby.ask(operations.LIST_RULE_SETS, caller),
        ]
        assert [(await refusal(attempt)).status for attempt in attempts] == [401] * 4


async def test_finding_players_gives_those_that_exist(lobby, ada):
    found = await lobby.ask(operations.FIND_PLAYERS, players=["stranger", ada, "no\0id"])
    assert found.players == [ada]


async def test_one_sweep_forgets_all_that_is_old_however_much_that_is(lobby, monkeypatch):
    monkeypatch.setattr(retention, "AT_ONCE", 2)
    for _ in range(5):
        await lobby.guest()
    await lobby.database.execute("UPDATE receipts SET created_at = now() - interval '3 days'")
    fresh = await lobby.guest()
    await IdempotencyStore(lobby.database).purge_old()
    assert [row["made"] for row in await lobby.database.fetch("SELECT made FROM receipts")] == [fresh.id]
