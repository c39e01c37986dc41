"""The counting behind the limits, by a clock that the test moves."""

import asyncio
import heapq
import re
from dataclasses import fields
from pathlib import Path
from types import SimpleNamespace

import pytest

from landlord.errors import ProblemError
from landlord.gateway.access_log import RequestContext
from landlord.gateway.auth.authentication import Caller
from landlord.gateway.client_ip import ClientIpResolver
from landlord.gateway.context import Gateway
from landlord.gateway.dispatch import dispatch
from landlord.gateway.http import connections
from landlord.gateway.http.connections import Connections
from landlord.gateway.limits import AdaptiveConcurrencyLimiter, RateLimiter, rate_limit
from landlord.gateway.limits.concurrency import LIGHT_LOAD, MIN_LIMIT
from landlord.runtime.limits import Limits, variable_for
from landlord.runtime.service import Service
from landlord.runtime.settings import Settings, SettingsError


class Clock:
    now_s = 0.0

    def __call__(self):
        return self.now_s


def passes(attempt, *arguments):
    try:
        attempt(*arguments)
    except ProblemError:
        return False
    return True


def test_the_manual_has_every_limit_with_its_default():
    manual = (Path(__file__).parents[3] / "docs/limits.md").read_text()
    rows = re.findall(r"^\| `(LANDLORD_MAX_\w+)` \| ([\d,]+) \|", manual, re.MULTILINE)
    assert rows == [(variable_for(field.name), f"{field.default:,}") for field in fields(Limits)]


@pytest.mark.parametrize("name", [field.name for field in fields(Limits)])
def test_each_limit_is_a_setting(name):
    assert Limits.read(Settings({variable_for(name): "7"})) == Limits(**{name: 7})
    with pytest.raises(SettingsError, match=variable_for(name)):
        Limits.read(Settings({variable_for(name): "0"}))


@pytest.mark.parametrize(
    ("forwarded", "counted_as"),
    [
        ("192.0.2.1:4711", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:DB8::1:2:3:4", "2001:db8::/64"),
        ("[2001:db8::9]:4711", "2001:db8::/64"),
        ("2001:db8:0:1::9", "2001:db8:0:1::/64"),
        ("a" * 5000, "a" * 64),
    ],
    ids=lambda text: text[:20],
)
def test_an_address_is_counted_without_its_port_and_ipv6_by_its_prefix(forwarded, counted_as):
    assert ClientIpResolver(Settings({"LANDLORD_PROXIES": "1"})).of_client("127.0.0.1", forwarded) == counted_as


def test_a_rate_allows_a_burst_and_then_its_rate():
    rate = RateLimiter(10, "player", clock := Clock())
    assert sum(passes(rate.count, "ada") for _ in range(100)) == 10 * rate_limit.BURST_S
    clock.now_s += 2
    assert sum(passes(rate.count, "ada") for _ in range(100)) == 20


def test_five_thousand_commands_a_second_are_never_slowed_by_default():
    rate = RateLimiter(Limits().rate_per_player, "player", clock := Clock())
    for _ in range(20):
        clock.now_s += 1
        assert all(passes(rate.count, "ada") for _ in range(5000))


def test_a_crowd_of_callers_neither_fills_memory_nor_clears_a_debt(monkeypatch):
    monkeypatch.setattr(rate_limit, "MAX_CALLERS", 10)
    rate = RateLimiter(1, "address", Clock())
    while passes(rate.count, "greedy"):
        pass
    assert all(passes(rate.count, str(number)) for number in range(100))
    assert len(rate._next_arrival_s) <= 10
    assert not passes(rate.count, "greedy")


class Server:
    """Serves so many requests a second, in turn."""

    def __init__(self, per_second=400):
        self.cost_s = 1 / per_second
        self.clock, self.queue, self.free_at_s = Clock(), [], 0.0
        self.limiter = AdaptiveConcurrencyLimiter(Limits(), self.clock)

    def offer(self, per_second, seconds):
        """How many are refused, and how long each that is finished has taken."""
        refused, took_s = 0, []
        for _ in range(round(per_second * seconds)):
            self.clock.now_s += 1 / per_second
            while self.queue and self.queue[0][0] <= self.clock.now_s:
                done_at_s, taken_at_s = heapq.heappop(self.queue)
                self.limiter.release("ada", taken_at_s)
                took_s.append(done_at_s - taken_at_s)
            try:
                taken_at_s = self.limiter.take("ada")
            except ProblemError:
                refused += 1
                continue
            self.free_at_s = max(self.free_at_s, taken_at_s) + self.cost_s
            heapq.heappush(self.queue, (self.free_at_s, taken_at_s))
        return refused, took_s


def test_a_burst_that_can_be_served_in_time_is_taken_whole():
    server = Server()
    assert [server.offer(*load)[0] for load in ((10_000, 0.08), (300, 10), (10_000, 0.05))] == [0, 0, 0]


@pytest.mark.parametrize(("capacity", "settling_s"), [(400, 16), (20, 60)])
def test_under_a_flood_all_that_can_be_served_is_served_in_time_and_then_all_is_as_before(capacity, settling_s):
    server = Server(capacity)
    server.offer(10 * capacity, settling_s)
    _, took_s = server.offer(10 * capacity, 5)
    assert len(took_s) >= 0.98 * capacity * 5
    assert max(took_s) < 1.5
    server.offer(capacity / 4, 6)
    assert server.limiter.limit == Limits().requests_in_hand


def test_a_caller_who_asks_little_is_let_in_past_one_who_floods():
    limiter = AdaptiveConcurrencyLimiter(Limits(requests_in_hand=100))
    assert sum(passes(limiter.take, "flood") for _ in range(200)) == 100
    assert sum(passes(limiter.take, "ada") for _ in range(200)) == LIGHT_LOAD
    assert sum(passes(limiter.take, str(number)) for number in range(200)) == 25 - LIGHT_LOAD


def test_a_light_caller_is_let_in_though_the_room_has_shrunk_below_what_is_in_hand():
    server = Server()
    server.offer(10_000, 2)
    assert server.limiter.in_flight > 2 * server.limiter.limit
    assert (passes(server.limiter.take, "ada"), passes(server.limiter.take, "bob")) == (False, True)


async def crowding(limiter, waiting):
    """The services are given all that they may be, and some more requests wait their turns."""
    for _ in range(MIN_LIMIT):
        taken_at_s = await limiter.acquire("flood")
    turns = [asyncio.create_task(limiter.acquire("flood")) for _ in range(waiting)]
    await asyncio.sleep(0)
    return taken_at_s, turns


async def test_what_the_services_have_no_room_for_waits_its_turn_but_a_light_caller_does_not():
    limiter = AdaptiveConcurrencyLimiter(Limits(reply_ms=600_000), Clock())
    taken_at_s, turns = await crowding(limiter, 3)
    limiter.release("ada", await limiter.acquire("ada"))
    limiter.release("flood", taken_at_s)
    await turns[0]
    assert [turn.done() for turn in turns] == [True, False, False]
    assert limiter.in_flight == MIN_LIMIT + 2


async def test_in_a_crowd_of_light_callers_nobody_overtakes_those_who_wait():
    limiter = AdaptiveConcurrencyLimiter(Limits(reply_ms=600_000), Clock())
    turns = [asyncio.create_task(limiter.acquire(str(player))) for player in range(MIN_LIMIT + 2)]
    await asyncio.sleep(0)
    assert sum(turn.done() for turn in turns) == MIN_LIMIT
    limiter.release("0", await turns[0])
    await turns[MIN_LIMIT]
    assert not turns[-1].done()


async def test_a_gateway_that_stops_waits_for_a_frame_that_waits_its_turn(environment):
    async def handler(*_):
        return "answered"

    async with Service("gateway", Settings(environment)) as service:
        gateway = Gateway(service)
        taken_at_s, _ = await crowding(gateway.default_limiter, 0)
        frame = asyncio.create_task(dispatch(gateway, handler, None, Caller(address="flood"), RequestContext("socket")))
        await asyncio.sleep(0)
        finishing = asyncio.create_task(gateway.finish_with_sockets(600))
        await asyncio.sleep(0)
        assert not finishing.done()
        gateway.default_limiter.release("flood", taken_at_s)
        await finishing
        assert frame.result() == "answered"


async def test_a_turn_that_does_not_come_in_time_is_a_refusal():
    limiter = AdaptiveConcurrencyLimiter(Limits(reply_ms=1), Clock())
    _, (turn,) = await crowding(limiter, 1)
    with pytest.raises(ProblemError, match="too many requests in hand"):
        await turn
    assert limiter.in_flight == MIN_LIMIT


async def test_a_turn_that_is_given_up_goes_to_the_next_even_as_it_comes():
    limiter = AdaptiveConcurrencyLimiter(Limits(reply_ms=600_000), Clock())
    taken_at_s, (early, late, patient) = await crowding(limiter, 3)
    early.cancel()
    limiter.release("flood", taken_at_s)
    late.cancel()
    await patient
    assert limiter.in_flight == MIN_LIMIT


async def test_the_services_are_given_more_at_once_when_they_have_served_more():
    limiter = AdaptiveConcurrencyLimiter(Limits(), clock := Clock())
    for _ in range(2000):
        clock.now_s += 1 / 2000
        limiter.release("ada", await limiter.acquire("ada"))
    _, turns = await crowding(limiter, 2000)
    assert sum(turn.done() for turn in turns) + MIN_LIMIT == pytest.approx(2000, abs=5)


class Wire:
    def __init__(self, unsent=0):
        self.unsent, self.is_cut = unsent, False

    def get_write_buffer_size(self):
        return 0 if self.is_cut else self.unsent

    def abort(self):
        self.is_cut = True


def connected(*wires, proxies="0", **limits):
    open_ones = Connections(Limits(**limits), ClientIpResolver(Settings({"LANDLORD_PROXIES": proxies})), capacity=100)
    return open_ones, [open_ones.add(wire, "192.0.2.1", SimpleNamespace()).refusal for wire in wires]


def test_an_address_has_only_so_many_connections_unless_it_is_a_proxys():
    open_ones, refusals = connected(first := Wire(), Wire(), Wire(), connections_per_address=2)
    assert [refusal and refusal.code for refusal in refusals] == [None, None, "too_many_connections"]
    assert open_ones.add(Wire(), "192.0.2.2", None).refusal is None
    open_ones.remove(first)
    assert open_ones.add(Wire(), "192.0.2.1", None).refusal is None
    assert connected(Wire(), Wire(), proxies="1", connections_per_address=1)[1] == [None, None]


async def test_a_client_that_takes_nothing_is_cut_off_and_a_slow_one_is_not(monkeypatch):
    monkeypatch.setattr(connections, "monotonic", clock := Clock())
    open_ones, _ = connected(stuck := Wire(1000), slow := Wire(1000), quiet := Wire(), stall_s=60)
    for _ in range(4):
        await open_ones.sweep()
        clock.now_s, slow.unsent = clock.now_s + 30, slow.unsent - 1
    assert (stuck.is_cut, slow.is_cut, quiet.is_cut) == (True, False, False)


async def test_when_too_much_is_unsent_whoever_has_been_stuck_longest_goes(monkeypatch):
    monkeypatch.setattr(connections, "monotonic", clock := Clock())
    open_ones, _ = connected(newer := Wire(), older := Wire(600), unsent_bytes=1500)
    await open_ones.sweep()
    assert not older.is_cut
    clock.now_s, newer.unsent = 1, 1000
    await open_ones.sweep()
    assert (older.is_cut, newer.is_cut) == (True, False)
