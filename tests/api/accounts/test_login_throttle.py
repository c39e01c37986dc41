"""The limiter by itself, on real Postgres. Each `AttemptThrottle` stands for a replica."""

import asyncio
import time
from collections import Counter
from importlib.resources import files

import pytest

from landlord import v1
from landlord.errors import ProblemError
from landlord.gateway.client_ip import ClientIpResolver
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.migrations import migrate
from landlord.runtime.db.pool import Database
from landlord.runtime.settings import Settings
from landlord.services.matchmaking.accounts.login_throttle import AttemptThrottle

LIMITS = {
    "LANDLORD_GUESS_WINDOW_S": "86400",
    "LANDLORD_PASSWORD_GUESSES": "2",
    "LANDLORD_CODE_GUESSES": "8",
    "LANDLORD_ADDRESS_GUESSES": "12",
}


@pytest.fixture
async def database(environment):
    async with Database.open(environment["LANDLORD_DATABASE_URL"], "matchmaking") as opened:
        await migrate(opened, files("landlord.services.matchmaking") / "migrations")
        yield opened


@pytest.fixture
def replicas(environment, database):
    return [AttemptThrottle(Settings(environment | LIMITS), database) for _ in range(2)]


def call(address, player=None):
    return Call(v1.GetMeRequest(), player, None, "request", time.time() + 60, address)


async def outcome(guess, status):
    try:
        async with guess:
            await asyncio.sleep(0)
            if status != 200:
                raise ProblemError(status, "wrong", "Wrong.")
    except ProblemError as problem:
        return problem.status
    return 200


async def test_wrong_guesses_made_at_once_on_two_replicas_get_no_more_than_the_allowance(replicas):
    guesses = [outcome(replica.at_code(call("192.0.2.1", "eve")), 404) for replica in replicas * 15]
    assert Counter(await asyncio.gather(*guesses)) == {404: 8, 429: 22}
    assert await outcome(replicas[0].at_code(call("192.0.2.2", "eve")), 200) == 429
    assert await outcome(replicas[0].at_code(call("192.0.2.1", "ada")), 200) == 200


async def test_right_guesses_and_other_refusals_cost_nothing_however_many_come_at_once(replicas):
    guesses = [
        outcome(replica.at_code(call("192.0.2.1", "ada")), status) for replica in replicas for status in (200, 409) * 10
    ]
    assert Counter(await asyncio.gather(*guesses)) == {200: 20, 409: 20}


async def test_new_players_and_new_addresses_of_one_network_bring_no_new_allowance(replicas):
    outcomes = [await outcome(replicas[0].at_code(call(f"2001:db8::{n}", f"eve{n}")), 404) for n in range(13)]
    assert outcomes == [404] * 12 + [429]


async def test_one_address_cannot_lock_an_owner_out_and_many_cannot_where_it_has_signed_in(replicas):
    def guess(address, status, *, familiar=False):
        return outcome(replicas[0].at_password(call(address), "Ada", familiar=familiar), status)

    assert Counter([await guess("192.0.2.1", 401) for _ in range(15)]) == {401: 2, 429: 13}
    assert await guess("198.51.100.1", 200) == 200
    assert Counter([await guess(f"192.0.2.{n}", 401) for n in range(2, 12)]) == {401: 8, 429: 2}
    assert await guess("198.51.100.1", 200) == 429
    assert await guess("198.51.100.1", 200, familiar=True) == 200


async def test_waiting_as_long_as_told_earns_one_more_guess(replicas, database):
    def guess():
        return replicas[0].at_password(call("192.0.2.1"), "ada", familiar=False)

    for _ in range(2):
        await outcome(guess(), 401)
    with pytest.raises(ProblemError) as raised:
        await guess().__aenter__()
    await database.execute("UPDATE guesses SET clear_at = clear_at - $1 * interval '1 s'", raised.value.retry_after_s)
    assert [await outcome(guess(), 401) for _ in range(2)] == [401, 429]


@pytest.mark.parametrize(("proxies", "client"), [("0", "peer"), ("1", "second"), ("2", "first"), ("9", "forged")])
def test_a_forwarded_address_is_believed_only_as_far_as_there_are_proxies(proxies, client):
    assert (
        ClientIpResolver(Settings({"LANDLORD_PROXIES": proxies})).of_client("peer", "forged, first, second") == client
    )
