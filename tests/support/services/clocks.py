"""Waiting on a game's clocks, and checking what an outage added to them."""

from datetime import UTC, datetime, timedelta

from landlord import v1
from tests.support.services.replicas import until
from tests.support.services.table import Table


def deadline_of(game: v1.Game | v1.CommandResult) -> datetime:
    return game.waiting[0].deadline


async def outlast(deadline: datetime) -> datetime:
    """Wait until a clock would have fired, had it been free to, and give the time."""
    await until(lambda: datetime.now(UTC) > deadline + timedelta(seconds=0.3))
    return datetime.now(UTC)


async def added_before(table: Table, record: v1.Record, market_only: bool = False) -> timedelta:
    events = [each.event for each in (await table.log())[: record.seq]]
    extensions = [event for event in events if isinstance(event, v1.ClocksExtended)]
    return timedelta(milliseconds=sum(each.by_ms for each in extensions if each.market_only == market_only))


async def assert_excused(table: Table, lost: timedelta) -> None:
    ran_out = await table.wait_for(v1.ClockRanOut)
    assert await added_before(table, ran_out) >= lost
    assert ran_out.at >= deadline_of(table.at_start) + lost
