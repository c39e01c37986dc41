"""A game whose rules raise an exception stands still, harms no other, and can be brought back."""

import asyncio

import pytest
from prometheus_client import REGISTRY

from landlord import rules, v1
from landlord.runtime import operations
from landlord.services.bots import main as bots
from landlord.services.bots import runner
from landlord.v1 import bus
from tests.support.services.computers import COMPUTER, PERSON, seat
from tests.support.services.replicas import until
from tests.support.services.system import System
from tests.support.services.table import ADA, BOB, Table, refusal

SET_ASIDE = (500, "game_set_aside")


def spoil(monkeypatch: pytest.MonkeyPatch, owner: object, name: str, table: Table) -> list[None]:
    """Make a function fail for one game, which its first argument is or holds. The list grows with each failure."""
    sound, failures = getattr(owner, name), []

    def spoilt(first, *arguments):
        game = getattr(first, "game", first)
        if getattr(game, "id", game) == table.id:
            failures.append(None)
            raise ZeroDivisionError("a bug\0")
        return sound(first, *arguments)

    monkeypatch.setattr(owner, name, spoilt)
    return failures


async def set_aside(system: System) -> dict[str, str]:
    page = await system.bus.call(operations.LIST_SET_ASIDE, bus.ListSetAsideRequest(after=""))
    return {game.game_id: game.cause for game in page.games}


async def bring_back(table: Table) -> None:
    await table.call(operations.BRING_BACK, bus.GameRequest(game_id=table.id))


def alert() -> float | None:
    return REGISTRY.get_sample_value("landlord_games_set_aside")


async def test_a_command_that_raises_stops_its_game_on_every_replica_and_no_other(system: System, monkeypatch):
    (one,), other = system.replicas("board"), await system.start("board")
    table, sound = await Table.open(system), await Table.open(system)
    rolled = await table.send(ADA, v1.Roll(), key="k", via=other)
    spoil(monkeypatch, rules, "play", table)
    assert await refusal(table.send(ADA, v1.Buy(), via=one)) == SET_ASIDE
    assert (await sound.send(ADA, v1.Roll())).events
    monkeypatch.undo()

    assert await refusal(table.send(ADA, v1.Buy(), via=other)) == SET_ASIDE
    assert await refusal(table.send(ADA, v1.MakeOffer(to=1, give=v1.Bundle(cash=1)))) == SET_ASIDE
    assert await table.send(ADA, v1.Roll(), key="k") == rolled
    assert (await table.game()).seq == rolled.seq
    assert "ZeroDivisionError" in (await set_aside(system))[table.id]
    await until(lambda: alert() == 1)

    for _ in range(2):
        await bring_back(table)
    assert (await table.send(ADA, v1.Buy(), via=other)).events
    assert await set_aside(system) == {}
    await until(lambda: alert() == 0)


async def test_a_clock_or_a_computer_that_raises_is_tried_once_and_costs_no_time(system: System, monkeypatch):
    await system.start("bots", bots.install)
    timed, played = (
        await Table.open(system, roll_clock_s=2),
        await seat(system, PERSON, COMPUTER, setup={"dice": [1, 2]}),
    )
    clock, computer = spoil(monkeypatch, rules, "run_clocks", timed), spoil(monkeypatch, runner, "_safe_move", played)
    monkeypatch.setattr(runner, "_MOVES_PER_WAIT", 0)
    await played.open_auction()
    await until(lambda: clock and computer and alert() == 2)
    tries = len(clock), len(computer)
    await asyncio.sleep(2.2)
    assert (len(clock), len(computer)) == tries

    monkeypatch.undo()
    for table in timed, played:
        await bring_back(table)
    assert (await played.wait_for(v1.BidPlaced)).by is v1.Actor.BOT
    assert (await timed.wait_for(v1.ClocksExtended)).event.by_ms >= 2200


async def test_a_bid_that_raises_in_trading_sets_its_game_aside(system: System, monkeypatch):
    table = await Table.open(system)
    await table.open_auction()
    spoil(monkeypatch, rules, "decide", table)
    assert await refusal(table.send(BOB, v1.Bid(amount=5))) == SET_ASIDE
    assert list(await set_aside(system)) == [table.id]


async def test_a_log_that_is_corrupt_is_set_aside_but_one_from_a_newer_release_is_not(system: System):
    corrupt, newer = await Table.open(system), await Table.open(system)
    change = "UPDATE board.moves SET events = $2 WHERE game_id = $1"
    ((events,),) = await system.sql("SELECT events FROM board.moves WHERE game_id = $1", corrupt.id)
    await system.sql(change, corrupt.id, events[:-9])
    await system.sql(change, newer.id, events.replace(b"game_started", b"game_painted"))
    await system.restart("board")
    assert await refusal(corrupt.game()) == SET_ASIDE
    assert await refusal(newer.game()) == (503, "unavailable")
    assert list(await set_aside(system)) == [corrupt.id]

    await system.sql(change, corrupt.id, events)
    await bring_back(corrupt)
    assert (await corrupt.send(ADA, v1.Roll())).events


async def test_a_report_about_an_earlier_move_and_an_unknown_game_change_nothing(system: System):
    table = await Table.open(system)
    await table.send(ADA, v1.Roll())
    await table.call(operations.SET_ASIDE, bus.SetAsideRequest(game_id=table.id, seq=table.at_start.seq, cause="old"))
    assert await set_aside(system) == {}
    table.id = "nowhere"
    assert await refusal(bring_back(table)) == (404, "no_such_game")
