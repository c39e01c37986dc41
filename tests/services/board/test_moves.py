"""A move is committed once, in order, and seen by nobody before that."""

import asyncio

import pytest
from prometheus_client import REGISTRY

from landlord import rules, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.events.publish import watch
from landlord.runtime.service import Service
from landlord.services.board import cache
from landlord.v1.consent_bus import Admission, CheckAdmissionRequest
from tests.support.rules.squares import BOARDWALK
from tests.support.services.replicas import until
from tests.support.services.system import System
from tests.support.services.table import ADA, BOB, Table, owning, refusal


def metric(name: str) -> float:
    return REGISTRY.get_sample_value(name) or 0


async def test_starting_a_game_again_gives_it_as_it_was_at_its_start(system: System):
    table = await Table.open(system)
    rolled = await table.send(ADA, v1.Roll())
    assert await table.call(operations.START_GAME, table.request, ADA) == table.at_start
    assert (await table.game()).seq == rolled.seq


async def test_a_refusal_and_a_dry_run_change_nothing_and_leave_their_key_unused(system: System):
    table = await Table.open(system)
    assert await refusal(table.send(ADA, v1.Buy(), key="k")) == (409, "not_now")
    assert await refusal(table.send("stranger", v1.Roll())) == (403, "not_your_seat")
    tried = await table.send(ADA, v1.Roll(), key="k", dry_run=True)
    assert (tried.quote is not None, tried.events, tried.legal) == (True, [], table.at_start.legal)
    assert await table.game(ADA) == table.at_start
    assert (await table.send(ADA, v1.Roll(), key="k")).events


async def test_an_unknown_game_is_a_404_and_takes_up_no_memory(system: System):
    table = await Table.open(system)
    table.id = "nowhere"
    for call in (table.game(), table.send(ADA, v1.Roll()), table.send(ADA, v1.Pass()), table.frames(ADA, 0)):
        assert await refusal(call) == (404, "no_such_game")
    assert metric("landlord_games_in_memory") == 1


async def test_a_repeat_gets_the_first_result_whatever_the_rules_would_say_now(system: System):
    table = await Table.open(system, owning((BOARDWALK, 0)))
    mortgage = v1.Mortgage(square=BOARDWALK)
    first = await table.send(ADA, mortgage, key="any\0text ✓")
    assert await table.send(ADA, mortgage, key="any\0text ✓") == first

    lifted = await table.send(ADA, v1.Unmortgage(square=BOARDWALK))
    assert await table.send(ADA, mortgage, key="any\0text ✓") == first
    await system.restart("board")
    assert await table.send(ADA, mortgage, key="any\0text ✓") == first
    game = await table.game()
    assert (game.seq, game.deeds[-1].mortgaged) == (lifted.seq, False)


async def test_a_key_is_scoped_to_its_caller_and_game_and_fits_one_command(system: System):
    table, other = await Table.open(system), await Table.open(system)
    await table.send(ADA, v1.Roll(), key="k")
    for action in (v1.Buy(), v1.EndTurn(), v1.Pass()):
        assert await refusal(table.send(ADA, action, key="k")) == (422, "idempotency_key_reused")
    await table.send(BOB, v1.Leave(), key="k")
    await other.send(ADA, v1.Roll(), key="k")
    assert [out.seat for out in await table.events(v1.SeatOut)] == [1]
    assert len(await other.events(v1.DiceThrown)) == 1


async def test_of_two_replicas_that_race_one_wins_and_a_shared_key_gives_both_its_result(system: System):
    await system.start("board")
    boards = system.replicas("board")
    tables = await asyncio.gather(*(Table.open(system) for _ in range(10)))

    async def race(table: Table) -> None:
        await asyncio.gather(*(table.game(via=board) for board in boards))
        one, other = await asyncio.gather(*(table.send(ADA, v1.Roll(), key="k", via=board) for board in boards))
        assert one == other
        buys = await asyncio.gather(*(table.send(ADA, v1.Buy(), via=board) for board in boards), return_exceptions=True)
        assert [buy.status for buy in buys if isinstance(buy, ProblemError)] == [409]
        assert len(await table.events(v1.DiceThrown)) == len(await table.events(v1.DeedTransferred)) == 1

    await asyncio.gather(*map(race, tables))


async def test_a_replica_that_is_behind_neither_shows_nor_refuses_by_what_it_remembers(system: System):
    (one,), other = system.replicas("board"), await system.start("board")
    table = await Table.open(system)
    await table.game(via=other)
    await table.send(ADA, v1.Roll(), via=one)
    bought = await table.send(ADA, v1.Buy(), via=other)
    assert (await table.game(via=one)).seq == bought.seq


async def test_the_moves_of_many_games_share_commits(system: System):
    tables = [await Table.open(system) for _ in range(20)]
    commits, moves = metric("landlord_commit_moves_count"), metric("landlord_moves_total")
    await asyncio.gather(*(table.send(ADA, v1.Roll()) for table in tables))
    assert metric("landlord_moves_total") - moves == 20
    assert metric("landlord_commit_moves_count") - commits < 20


async def test_a_move_that_cannot_be_committed_is_never_seen_and_fails_no_other(system: System):
    (board,) = system.replicas("board")
    stuck, free = await Table.open(system), await Table.open(system)
    await system.sql(f"ALTER TABLE board.moves ADD CHECK (game_id <> '{stuck.id}') NOT VALID")
    heard = []
    async with watch(system.bus, stuck.id, heard.append, lambda _: None):
        failed, seen, rolled = await asyncio.gather(
            refusal(stuck.send(ADA, v1.Roll(), via=board)), stuck.game(ADA, via=board), free.send(ADA, v1.Roll())
        )
        assert seen == await stuck.game(ADA) == stuck.at_start
    assert (failed, heard) == ((500, "internal"), [])
    assert (await free.game()).seq == rolled.seq


async def test_a_command_that_expires_while_it_waits_for_its_game_is_dropped(system: System):
    (board,) = system.replicas("board")
    table = await Table.open(system)
    rival = await system.connect()
    async with rival.transaction():
        await rival.execute("SELECT FROM board.games FOR UPDATE")
        # The roll holds the game until Postgres gives up on the lock, for a second at least.
        roll = refusal(table.send(ADA, v1.Roll(), via=board))
        leave = refusal(table.call(operations.SEND_COMMAND, table.command(v1.Leave()), BOB, "k", board, expires_in_s=1))
        assert await asyncio.gather(roll, leave) == [(503, "unavailable"), (503, "expired")]
    assert await table.game(ADA) == table.at_start


async def test_a_bug_in_the_rules_leaves_no_half_made_move(system: System, monkeypatch: pytest.MonkeyPatch):
    table, play = await Table.open(system), rules.play

    def play_and_fail(*arguments):
        play(*arguments)
        raise RuntimeError

    monkeypatch.setattr(rules, "play", play_and_fail)
    assert await refusal(table.send(ADA, v1.Roll())) == (500, "game_set_aside")
    assert await table.game(ADA) == table.at_start


async def test_an_idle_game_leaves_memory_and_comes_back(system: System, monkeypatch: pytest.MonkeyPatch):
    table = await Table.open(system)
    assert metric("landlord_games_in_memory") == 1
    monkeypatch.setattr(cache, "IDLE_S", 0)
    await until(lambda: metric("landlord_games_in_memory") == 0)
    assert await table.game(ADA) == table.at_start


async def test_only_a_player_who_exists_is_admitted_and_a_repeat_needs_no_matchmaking(system: System):
    async def check_admission(call: Call[CheckAdmissionRequest]) -> Admission:
        if call.body.player != "dee":
            raise ProblemError(422, "unknown_player", "There is no such player.")
        return Admission(name="Dee")

    async def know_dee(service: Service) -> None:
        service.handle(operations.CHECK_ADMISSION, check_admission)

    await system.start("matchmaking", know_dee)
    table, dee, ghost = await Table.open(system), v1.Admit(name="Dim", player="dee"), v1.Admit(name="X", player="x")
    assert await refusal(table.send(BOB, ghost)) == (403, "not_the_host")
    assert await refusal(table.send(ADA, ghost)) == (422, "unknown_player")
    admitted = await table.send(ADA, dee, key="k")

    await system.stop("matchmaking")
    await system.restart("board")
    assert await table.send(ADA, dee, key="k") == admitted
    game = await table.game("dee")
    assert (game.yours, game.seats[3].name) == ([3], "Dee")
    assert len((await table.game("dee", at=table.at_start.seq)).seats) == 3
