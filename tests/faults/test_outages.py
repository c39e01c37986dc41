"""Any span in which commands could not be taken is given back, and readiness and the log name its cause."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from landlord import v1
from landlord.errors import ProblemError
from landlord.gateway.context import Gateway
from landlord.gateway.health import Readiness
from landlord.runtime.clock import clock
from landlord.runtime.db import pool
from landlord.services.ledger import main as ledger
from landlord.services.matchmaking import main as matchmaking
from tests.support.cable import Cable
from tests.support.read_only import read_only
from tests.support.services.clocks import assert_excused, deadline_of, outlast
from tests.support.services.replicas import until
from tests.support.services.system import System
from tests.support.services.table import ADA, Table, refusal

CLOCK_S = 3

# Rows that are only updated, such as the pulses, go on finding room in their pages.
FILL_THE_DISK = """
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
    END $$;
    CREATE TRIGGER no_room BEFORE INSERT ON board.moves FOR EACH ROW EXECUTE FUNCTION no_room()
"""
FREE_THE_DISK = "DROP FUNCTION no_room CASCADE"


@pytest.fixture
async def readiness(system: System) -> Readiness:
    await system.start("ledger", ledger.install)
    await system.start("matchmaking", matchmaking.install)
    return Readiness(*system.replicas("gateway"))


async def until_obstacle(readiness: Readiness, words: str | None) -> None:
    """Wait until readiness fails with these words, or with None until it passes."""
    async with asyncio.timeout(15):
        while True:
            failure_reason = await readiness.failure_reason()
            if (words in failure_reason) if words and failure_reason else words == failure_reason:
                return
            await asyncio.sleep(0.05)


@pytest.mark.parametrize(
    ("harm", "mend", "cause", "logged"),
    [
        (FILL_THE_DISK, FREE_THE_DISK, "disk is full", "No space left on device"),
        ("BEGIN; LOCK board.moves IN SHARE MODE", "ROLLBACK", "locked", "lock timeout"),
    ],
    ids=["full disk", "locked table"],
)
async def test_commits_that_fail_while_pings_succeed_are_an_outage_though_nobody_tries_again(
    system: System, readiness: Readiness, capsys, harm: str, mend: str, cause: str, logged: str
):
    await system.start("board")
    postgres, table = await system.connect(), await Table.open(system, roll_clock_s=CLOCK_S)
    await postgres.execute(harm)
    assert (await refusal(table.send(ADA, v1.Roll())))[0] == 503
    await until_obstacle(readiness, cause)
    down_at = datetime.now(UTC)
    back_at = await outlast(deadline_of(table.at_start) + timedelta(seconds=1))
    assert cause in await readiness.failure_reason()
    await postgres.execute(mend)

    await until_obstacle(readiness, None)
    await assert_excused(table, back_at - down_at)
    assert len(await table.events(v1.DiceThrown)) == 1
    assert logged in capsys.readouterr().out


async def test_a_read_only_spell_is_named_and_given_back_and_leaves_no_connection_read_only(
    system: System, readiness: Readiness, capsys
):
    timed, untimed = await Table.open(system, roll_clock_s=CLOCK_S), await Table.open(system)
    async with read_only(system.environment["LANDLORD_DATABASE_URL"]):
        down_at = datetime.now(UTC)
        await until_obstacle(readiness, "read-only")
        assert (await refusal(untimed.send(ADA, v1.Roll())))[0] == 503
        back_at = await outlast(deadline_of(timed.at_start))

    await until_obstacle(readiness, None)
    assert (await untimed.send(ADA, v1.Roll())).events
    await assert_excused(timed, back_at - down_at)
    assert "read-only" in capsys.readouterr().out


async def test_a_gateway_that_sheds_everybody_is_an_outage(system: System):
    gateway = await system.start("gateway", LANDLORD_MAX_REQUESTS_IN_HAND="1")
    context, table = Gateway(gateway), await Table.open(system, roll_clock_s=CLOCK_S)
    context.game_limiter.take("somebody whose request hangs")
    down_at = back_at = datetime.now(UTC)
    while back_at < deadline_of(table.at_start):
        with pytest.raises(ProblemError, match="too many requests"):
            context.game_limiter.take(ADA)
        back_at = datetime.now(UTC)
        await asyncio.sleep(0.5)
    assert "too many requests" in await context.readiness.failure_reason()
    await assert_excused(table, back_at - down_at)


async def test_a_caller_that_floods_a_gateway_buys_no_time(system: System):
    gateway = await system.start("gateway", LANDLORD_MAX_REQUESTS_IN_HAND="20")
    context, table = Gateway(gateway), await Table.open(system, roll_clock_s=1)
    with pytest.raises(ProblemError, match="too many requests"):
        for _ in range(21):
            context.game_limiter.take(ADA)
    await table.wait_for(v1.ClockRanOut)
    assert await table.events(v1.ClocksExtended) == []


async def test_a_board_that_is_cut_off_from_postgres_stops_no_clock_for_long_while_another_works(system: System):
    async with Cable(system.environment["LANDLORD_DATABASE_URL"]) as cable:
        await system.start("board", LANDLORD_DATABASE_URL=cable.url)
        tables = [await Table.open(system, roll_clock_s=1) for _ in range(6)]
        cable.cut()
        await asyncio.gather(*(table.send(ADA, v1.Pause()) for table in tables[:3]), return_exceptions=True)
        await until(lambda: len(system.bus.replicas("board")) == 1)
        for table in tables[3:]:
            await table.wait_for(v1.ClockRanOut)


async def test_time_that_postgress_clock_skips_is_given_back(monkeypatch, system: System):
    table, skipped = await Table.open(system, roll_clock_s=CLOCK_S), timedelta(seconds=1)
    # The clock is the whole process's, and this has it put back for the next test.
    monkeypatch.setattr(clock, "offset_s", clock.offset_s)
    ahead = pool._CHECK.replace("clock_timestamp()", f"clock_timestamp() + interval '{skipped}'")
    monkeypatch.setattr(pool, "_CHECK", ahead)
    await assert_excused(table, 0.9 * skipped)


async def test_pulses_that_a_fast_clock_has_written_hide_no_outage(system: System):
    await system.sql("UPDATE board.service_pulses SET at = now() + interval '1 hour'")
    await system.start("board")
    table = await Table.open(system, roll_clock_s=CLOCK_S)
    await system.stop("gateway")
    down_at = datetime.now(UTC)
    back_at = await outlast(deadline_of(table.at_start))
    await system.start("gateway")
    await assert_excused(table, back_at - down_at)
