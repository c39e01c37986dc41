"""A refusal after a failover need not wait for the lost attempt to expire, since the board bars that attempt."""

import asyncio

import pytest

from landlord import v1
from landlord.runtime import logs, operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.partitioning import partition_of, rank
from landlord.runtime.service import Service
from tests.support.cable import Cable
from tests.support.services.system import System
from tests.support.services.table import ADA, BOB, Table, refusal


async def test_a_fenced_attempt_is_barred_on_every_replica_and_a_new_request_is_not(system: System):
    first, second = system.replicas("board")[0], await system.start("board")
    table = await Table.open(system)
    await table.game(via=first)

    assert (await table.call(operations.FENCE_COMMAND, table.command(v1.Roll()), ADA, "key", via=second)).seq == 0
    for board in (first, second):
        assert await refusal(table.send(ADA, v1.Roll(), "key", via=board)) == (409, "stale")
    assert (await table.game()).seq == table.at_start.seq
    assert (await table.send(ADA, v1.Roll(), "key")).seq > table.at_start.seq


async def test_a_fence_that_comes_too_late_says_so_and_leaves_the_result(system: System):
    table, (board,) = await Table.open(system), system.replicas("board")
    rolled = await table.send(ADA, v1.Roll(), "key", via=board)
    assert (
        await table.call(operations.FENCE_COMMAND, table.command(v1.Roll()), ADA, "key", via=board)
    ).seq == rolled.seq
    assert await table.send(ADA, v1.Roll(), "key", via=board) == rolled


async def test_old_fences_are_cleared_away(system: System):
    table = await Table.open(system)
    await table.call(operations.FENCE_COMMAND, table.command(v1.Roll()), ADA, "old")
    await system.sql("UPDATE board.fences SET at = at - interval '2 minutes'")
    await table.call(operations.FENCE_COMMAND, table.command(v1.Roll()), ADA, "new")
    assert await system.sql("SELECT at > now() - interval '1 minute' FROM board.fences") == [(True,)]


async def test_a_bid_lost_with_trading_is_refused_without_delay_and_for_good(
    system: System, environment: dict[str, str], monkeypatch: pytest.MonkeyPatch
):
    monkeypatch.setattr(operations.SEND_MARKET_COMMAND, "timeout_s", 3600)
    lost_attempts: list[Call[v1.SendCommandRequest]] = []

    async def vanish(call: Call[v1.SendCommandRequest]) -> v1.CommandResult:
        lost_attempts.append(call)
        to_nats.cut()
        return v1.CommandResult(seq=0)

    async def prepare(service: Service) -> None:
        service.handle(operations.SEND_MARKET_COMMAND, vanish)

    async with Cable(environment["LANDLORD_NATS_URL"]) as to_nats:
        doomed = await system.start("trading", prepare, LANDLORD_NATS_URL=to_nats.url)
        table = await Table.open(system)
        while rank(system.bus.replicas("trading"), partition_of(table.id))[0] != doomed.bus.replica:
            table = await Table.open(system)
        assert await refusal(table.send(BOB, v1.Bid(amount=10), "key")) == (409, "no_auction")
        await system.stop_replicas(doomed)

    await table.open_auction()

    async def thaw(call: Call[v1.SendCommandRequest]) -> None:
        logs.request_id.set(call.request_id)
        await table.send(BOB, call.body.action, call.key)

    assert await refusal(asyncio.create_task(thaw(*lost_attempts))) == (409, "stale")
    assert (await table.game()).auction.bid is None
    await table.send(BOB, v1.Bid(amount=10), "key")
