"""Nobody waits out a timeout for what is gone. The timeouts here are so long that a test which did would fail."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import nats.aio.transport
import pytest

from landlord import v1
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call, Operation
from landlord.runtime.db import pool as database_module
from landlord.runtime.db.pool import Database, DatabaseOutage
from landlord.runtime.events.publish import watch
from landlord.runtime.service import Service
from landlord.services.board import moves
from landlord.services.board.outages import Outages
from landlord.v1.bus import GameRequest, Mark
from tests.support.cable import Cable
from tests.support.services.replicas import game_that_falls_to, until
from tests.support.services.system import System
from tests.support.services.table import ADA, Table, refusal

PATIENT = Operation("echo", "patient", GameRequest, Mark, idempotent=True, timeout_s=3600)
FAULTS = pytest.mark.parametrize("fault", [Cable.cut, Cable.stall])


@pytest.fixture
async def bare(environment: dict[str, str], to_nats: Cable) -> AsyncIterator[System]:
    async with System(environment) as empty:
        yield empty
        to_nats.mend()


@pytest.fixture
async def to_nats(environment: dict[str, str]) -> AsyncIterator[Cable]:
    async with Cable(environment["LANDLORD_NATS_URL"]) as cable:
        yield cable


async def echo(system: System, handler, operation=PATIENT, **settings: str) -> Service:
    async def prepare(service: Service) -> None:
        service.handle(operation, handler)

    return await system.start("echo", prepare, **settings)


async def answer(call: Call[GameRequest]) -> Mark:
    return Mark(game_id=call.body.game_id, seq=7)


@FAULTS
async def test_a_call_in_the_hands_of_a_lost_replica_goes_to_the_spare(bare: System, to_nats: Cable, fault):
    async def vanish(call: Call[GameRequest]) -> Mark:
        fault(to_nats)
        return Mark(game_id=call.body.game_id, seq=0)

    lost, _ = await echo(bare, vanish, LANDLORD_NATS_URL=to_nats.url), await echo(bare, answer)
    game_id = game_that_falls_to(lost.bus.replica, bare.bus, "echo")
    assert (await bare.bus.call(PATIENT, GameRequest(game_id=game_id))).seq == 7


async def test_a_replica_that_is_only_slow_is_waited_for(bare: System):
    calls = []

    async def dawdle(call: Call[GameRequest]) -> Mark:
        calls.append(call)
        await asyncio.sleep(1)
        return await answer(call)

    for _ in range(2):
        await echo(bare, dawdle)
    assert (await bare.bus.call(PATIENT, GameRequest(game_id="game"))).seq == 7
    assert len(calls) == 1


@pytest.mark.parametrize(("skip_fence", "timeout_s"), [(False, 1.5), (True, 3600)])
async def test_only_the_hasty_are_refused_while_a_lost_attempt_could_still_be_carried_out(
    bare: System, to_nats: Cable, skip_fence: bool, timeout_s: float
):
    write, lost_attempts = Operation("echo", "write", GameRequest, Mark, idempotent=True, timeout_s=timeout_s), []

    async def vanish(call: Call[GameRequest]) -> Mark:
        lost_attempts.append(call)
        to_nats.cut()
        return await answer(call)

    async def refuse(_: Call[GameRequest]) -> Mark:
        raise ProblemError(409, "not_now", "Not now.")

    lost, _ = await echo(bare, vanish, write, LANDLORD_NATS_URL=to_nats.url), await echo(bare, refuse, write)
    game_id = game_that_falls_to(lost.bus.replica, bare.bus, "echo")
    assert await refusal(bare.bus.call(write, GameRequest(game_id=game_id), skip_fence=skip_fence)) == (409, "not_now")
    assert [attempt.expired for attempt in lost_attempts] == [not skip_fence]


@FAULTS
async def test_a_caller_that_loses_nats_is_told_so_and_recovers(bare: System, to_nats: Cable, fault):
    async def strand_the_first(call: Call[GameRequest]) -> Mark:
        if call.body.game_id == "first":
            fault(to_nats)
        return await answer(call)

    await echo(bare, strand_the_first)
    caller = (await bare.start("gateway", LANDLORD_NATS_URL=to_nats.url)).bus
    assert await refusal(caller.call(PATIENT, GameRequest(game_id="first"))) == (503, "unavailable")
    to_nats.mend()
    await until(lambda: caller.connection.connected and caller.replicas("echo"))
    assert (await caller.call(PATIENT, GameRequest(game_id="second"))).seq == 7


async def test_a_replica_that_reconnects_calls_the_roll(bare: System, to_nats: Cable, monkeypatch):
    monkeypatch.setattr("landlord.runtime.service.BEAT_S", 3600)
    caller = (await bare.start("gateway", LANDLORD_NATS_URL=to_nats.url)).bus
    to_nats.cut()
    await echo(bare, answer)
    to_nats.mend()
    await until(lambda: caller.replicas("echo"))


async def test_a_replica_that_must_end_tells_those_who_still_wait(bare: System):
    async def hang_up_on(call: Call[GameRequest]) -> Mark:
        bare.bus.connection.hang_up()
        return await answer(call)

    await echo(bare, hang_up_on)
    assert await refusal(bare.bus.call(PATIENT, GameRequest(game_id="game"))) == (503, "unavailable")
    async with Database.open(bare.environment["LANDLORD_DATABASE_URL"], "ledger") as closed:
        pass
    assert await refusal(closed.fetchval("SELECT 1")) == (503, "unavailable")


async def test_moves_that_wait_for_a_look_at_the_outages_share_one(bare: System, monkeypatch):
    outages, looks = Outages(bare.bus, None), []

    async def look_in_vain() -> None:
        looks.append(None)
        await asyncio.sleep(0.01)
        raise DatabaseOutage

    monkeypatch.setattr(outages, "_check", look_in_vain)
    assert set(await asyncio.gather(*(refusal(outages.catch_up()) for _ in range(50)))) == {(503, "unavailable")}
    assert len(looks) == 2


async def test_reconnection_outlives_an_error_that_nats_py_does_not_expect(bare: System, to_nats: Cable, monkeypatch):
    link = (await bare.start("gateway", LANDLORD_NATS_URL=to_nats.url)).bus.connection
    sound, errors = nats.aio.transport.TcpTransport.write, [RuntimeError("the handler is closed"), PermissionError()]

    def write(transport, data: bytes):
        if errors and data.startswith(b"CONNECT"):
            raise errors.pop()
        return sound(transport, data)

    monkeypatch.setattr(nats.aio.transport.TcpTransport, "write", write)
    to_nats.drop()
    await asyncio.wait_for(link.reconnection(), 30)
    assert not errors


async def test_reconnection_does_not_wait_to_send_what_a_dead_connection_holds(bare: System, to_nats: Cable):
    link = (await bare.start("gateway", LANDLORD_NATS_URL=to_nats.url)).bus.connection
    to_nats.stall()
    # As the pings would after some seconds, with more unsent than the kernel's buffers take.
    link._client._transport.write(bytes(32_000_000))
    await link._client._process_op_err(ConnectionError())
    # The old connection stays stalled, and only new ones work.
    to_nats.is_stalled = False
    await asyncio.wait_for(link.reconnection(), 30)
    assert link.connected
    to_nats.drop()


async def test_a_silent_postgres_is_given_up_and_found_again(environment: dict[str, str], monkeypatch):
    monkeypatch.setattr(database_module, "_SILENCE_TIMEOUT_S", 3600)
    async with Cable(environment["LANDLORD_DATABASE_URL"]) as cable, Database.open(cable.url, "ledger") as database:
        assert await database.fetchval("SELECT 1 FROM pg_sleep(0.6)") == 1
        cable.stall()
        with pytest.raises(DatabaseOutage):
            await database.fetchval("SELECT 1")
        with pytest.raises(DatabaseOutage):
            # It is refused without so much as a wait.
            database.fetchval("SELECT 1").send(None)
        cable.mend()
        await until(lambda: not database.is_unavailable())
        assert await database.fetchval("SELECT 1") == 1


@FAULTS
async def test_a_board_that_cannot_reach_postgres_leaves_its_games_to_one_that_can(system: System, fault):
    (sound,) = system.replicas("board")
    async with Cable(system.environment["LANDLORD_DATABASE_URL"]) as cable:
        await system.start("board", LANDLORD_DATABASE_URL=cable.url)
        tables = [await Table.open(system) for _ in range(8)]
        fault(cable)
        await until(lambda: system.bus.replicas("board") == (sound.bus.replica,))
        for table in tables:
            assert (await table.send(ADA, v1.Roll())).events
        cable.mend()
        await until(lambda: len(system.bus.replicas("board")) == 2)


async def test_a_repeat_tells_watchers_of_a_move_that_was_never_announced(system: System, monkeypatch):
    def die(*_: object) -> None:
        raise ProblemError(503, "unavailable", "The replica has died.")

    table, reminders = await Table.open(system), []
    monkeypatch.setattr(moves, "announce", die)
    monkeypatch.setattr("landlord.services.board.outbox.remind", lambda *_, **__: None)
    async with watch(system.bus, table.id, pytest.fail, reminders.append):
        with suppress(ProblemError):
            await table.send(ADA, v1.Roll(), key="k")
        rolled = await table.send(ADA, v1.Roll(), key="k")
        await until(lambda: reminders)
    assert reminders[0].seq == rolled.seq


async def test_processes_frozen_in_the_middle_of_a_statement_lose_their_locks(environment: dict[str, str]):
    locked, never = asyncio.Barrier(3), asyncio.Event()

    async def rows_that_never_come():
        await locked.wait()
        yield b"1\n"
        await never.wait()

    async def freeze_in_a_copy() -> None:
        async with database.transaction() as connection:
            await connection.execute("SELECT pg_advisory_xact_lock(1); CREATE TEMPORARY TABLE pots (amount integer)")
            await connection.copy_to_table("pots", source=rows_that_never_come(), timeout=3600)

    async def freeze_between_parse_and_bind() -> None:
        async with database.transaction() as connection:
            await connection.execute("SELECT pg_advisory_xact_lock(2)")
            await connection.prepare("SELECT 1")
            await locked.wait()
            await never.wait()

    async with Database.open(environment["LANDLORD_DATABASE_URL"], "ledger") as database:
        frozen = asyncio.gather(freeze_in_a_copy(), freeze_between_parse_and_bind(), return_exceptions=True)
        await locked.wait()
        try:
            async with asyncio.timeout(20):
                while True:
                    with suppress(DatabaseOutage):
                        await database.execute("SELECT pg_advisory_xact_lock(1), pg_advisory_xact_lock(2)")
                        break
        finally:
            never.set()
    await frozen
