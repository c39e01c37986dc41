"""Clocks run out on any replica, and are not charged for an outage."""

import asyncio
from datetime import UTC, datetime

import pytest

from landlord import v1
from landlord.runtime.bus.partitioning import partition_of, rank
from tests.support.cable import Cable
from tests.support.rules.squares import BALTIC, BOARDWALK
from tests.support.services.clocks import added_before, assert_excused, deadline_of, outlast
from tests.support.services.replicas import until
from tests.support.services.system import System
from tests.support.services.table import ADA, BOB, Table, owning

CLOCK_S = 2


async def test_two_replicas_play_each_clock_once(system: System):
    await system.start("board")
    table = await Table.open(system, roll_clock_s=1, decide_clock_s=1, bid_clock_s=1)
    await table.wait_for(v1.AuctionEnded)
    assert (await table.wait_for(v1.ClockRanOut)).at >= deadline_of(table.at_start)
    assert [ran_out.in_a_row for ran_out in await table.events(v1.ClockRanOut)][:2] == [1, 2]
    assert await table.events(v1.DeedDeclined) == [v1.DeedDeclined(seat=0, square=BALTIC)]


async def test_a_move_in_time_stops_its_clock(system: System):
    prompt, slow = await Table.open(system, roll_clock_s=CLOCK_S), await Table.open(system, roll_clock_s=CLOCK_S)
    await prompt.send(ADA, v1.Roll())
    await slow.wait_for(v1.ClockRanOut)
    assert await prompt.events(v1.ClockRanOut) == []


async def test_the_clocks_of_a_replica_that_has_gone_fire_on_another_unasked(system: System):
    await system.start("board")
    table = await Table.open(system, roll_clock_s=CLOCK_S)
    owner = rank(system.bus.replicas("board"), partition_of(table.id))[0]
    await system.stop_replicas(*(board for board in system.replicas("board") if board.bus.replica == owner))
    async with asyncio.timeout(30):
        while await system.sql("SELECT seq FROM board.games") == [(table.at_start.seq,)]:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    await table.wait_for(v1.ClockRanOut)


@pytest.mark.parametrize("stopped", [("gateway",), ("board", "trading", "gateway")], ids=["gateway", "everything"])
async def test_a_clock_is_not_charged_while_services_are_down(system: System, stopped: tuple[str, ...]):
    table = await Table.open(system, roll_clock_s=CLOCK_S)
    await system.stop(*stopped)
    down_at = datetime.now(UTC)
    back_at = await outlast(deadline_of(table.at_start))
    for name in stopped:
        await system.start(name)
    await assert_excused(table, back_at - down_at)


@pytest.mark.parametrize("name", ["board", "gateway"])
async def test_a_quick_restart_counts_though_a_move_follows_at_once(system: System, name: str):
    table = await Table.open(system, owning((BOARDWALK, 0)), roll_clock_s=600)
    await system.stop(name)
    down_at = datetime.now(UTC)
    await asyncio.sleep(0.2)
    back_at = datetime.now(UTC)
    await system.start(name)
    mortgaged = await table.send(ADA, v1.Mortgage(square=BOARDWALK))
    assert deadline_of(mortgaged) >= deadline_of(table.at_start) + (back_at - down_at)


async def test_a_replica_that_takes_over_from_another_makes_no_outage(system: System):
    (old,) = system.replicas("gateway")
    table = await Table.open(system, roll_clock_s=600)
    await system.start("gateway")
    await table.send(ADA, v1.Roll())
    await system.stop_replicas(old)
    await system.start("board")
    await table.send(ADA, v1.Buy())
    assert await table.events(v1.ClocksExtended) == []


@pytest.mark.parametrize("server", ["LANDLORD_DATABASE_URL", "LANDLORD_NATS_URL"])
async def test_a_clock_is_not_charged_while_a_server_is_out_of_reach(system: System, server: str):
    async with Cable(system.environment[server]) as cable:
        await system.stop("board")
        await system.start("board", **{server: cable.url})
        table = await Table.open(system, roll_clock_s=CLOCK_S)
        cable.cut()
        down_at = datetime.now(UTC)
        back_at = await outlast(deadline_of(table.at_start))
        cable.mend()
        await until(lambda: system.bus.replicas("board"))
        await assert_excused(table, back_at - down_at)
        await system.stop("board")


async def test_while_trading_is_down_only_the_market_waits(system: System):
    bidding, rolling = await Table.open(system, bid_clock_s=CLOCK_S), await Table.open(system, roll_clock_s=CLOCK_S)
    await bidding.open_auction()
    bid = await bidding.send(BOB, v1.Bid(amount=5))
    await system.stop("trading")
    down_at = datetime.now(UTC)
    await rolling.wait_for(v1.ClockRanOut)
    back_at = await outlast(deadline_of(bid))
    assert (await bidding.game()).auction.leader == 1

    await system.start("trading")
    hammer = await bidding.wait_for(v1.AuctionEnded)
    assert hammer.event.winner == 1
    assert await added_before(bidding, hammer, market_only=True) >= back_at - down_at
    assert await rolling.events(v1.ClocksExtended) == []
