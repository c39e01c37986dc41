import asyncio
from collections import Counter

import pytest

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus import discovery
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Call, Operation, Reply, Request
from landlord.runtime.bus.partitioning import PARTITIONS, share_of
from landlord.runtime.bus.server import Handler
from landlord.runtime.command_routing import operation_for
from landlord.v1.bus import GameRequest, Mark, PlayerIds
from tests.support.services.replicas import Replicas, until

GAME = GameRequest(game_id="game")
ECHO = Operation("board", "echo", PlayerIds, PlayerIds)


async def board(replicas: Replicas, operation: Operation[Request, Reply], handler: Handler[Request, Reply]) -> Bus:
    service = await replicas.connect("board")
    service.handle(operation, handler)
    await replicas.run(service)
    return service.bus


async def problem_from(bus: Bus, operation: Operation[Request, Reply], body: Request) -> tuple[int, str]:
    with pytest.raises(ProblemError) as raised:
        await bus.call(operation, body)
    assert "hunter2" not in raised.value.detail
    return raised.value.status, raised.value.code


@pytest.mark.parametrize(
    ("error", "problem"),
    [
        (ProblemError(404, "no_game", "There is no such game."), (404, "no_game")),
        (errors.NOT_YOUR_SEAT_NO_SEAT(), (403, "not_your_seat")),
        (KeyError("hunter2"), (500, "internal")),
    ],
)
async def test_what_a_handler_raises_reaches_its_caller(
    replicas: Replicas, error: Exception, problem: tuple[int, str]
) -> None:
    async def fail(_: Call[GameRequest]) -> Mark:
        raise error

    assert await problem_from(await board(replicas, operations.GET_SEQ, fail), operations.GET_SEQ, GAME) == problem


async def test_a_service_with_no_replica_is_unavailable(replicas: Replicas) -> None:
    caller = await replicas.connect("gateway")
    assert await problem_from(caller.bus, operations.GET_SEQ, GAME) == (503, "unavailable")


async def test_what_cannot_be_carried_or_read_is_refused_by_name(replicas: Replicas) -> None:
    async def double(call: Call[PlayerIds]) -> PlayerIds:
        return PlayerIds(players=call.body.players * 2)

    bus = await board(replicas, ECHO, double)
    assert await problem_from(bus, ECHO, PlayerIds(players=["x" * 600_000])) == (500, "reply_too_large")
    assert await problem_from(bus, ECHO, PlayerIds(players=["x" * 1_200_000])) == (413, "too_large")
    assert await problem_from(bus, ECHO, PlayerIds(players=[7])) == (422, "malformed")  # type: ignore[list-item]
    assert await problem_from(bus, operations.GET_SEQ, GAME) == (503, "unavailable")


async def test_calls_are_handled_side_by_side(replicas: Replicas) -> None:
    all_inside = asyncio.Barrier(20)

    async def meet(call: Call[GameRequest]) -> Mark:
        return Mark(game_id=call.body.game_id, seq=await all_inside.wait())

    bus = await board(replicas, operations.GET_SEQ, meet)
    marks = await asyncio.gather(*(bus.call(operations.GET_SEQ, GAME) for _ in range(20)))
    assert sorted(mark.seq for mark in marks) == list(range(20))


async def test_a_retry_has_the_same_key_and_the_attempt_before_it_has_expired(replicas: Replicas) -> None:
    write = Operation("board", "write", GameRequest, Mark, idempotent=True, timeout_s=0.3)
    attempts: list[Call[GameRequest]] = []
    carried_out: list[int] = []

    async def queue_the_first(call: Call[GameRequest]) -> Mark:
        attempts.append(call)
        number = len(attempts)
        if number == 1:
            await asyncio.sleep(0.4)
        call.check_expiry()
        carried_out.append(number)
        return Mark(game_id="game", seq=number)

    bus = await board(replicas, write, queue_the_first)
    assert (await bus.call(write, GAME, player="ada")).seq == 2
    await asyncio.sleep(0.3)
    first, second = attempts
    assert carried_out == [2]
    assert first.key is not None
    assert (second.key, second.player, second.request_id) == (first.key, "ada", first.request_id)


async def test_a_newcomer_need_not_wait_for_a_beat(replicas: Replicas, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("landlord.runtime.service.BEAT_S", 60)
    veteran = await replicas.connect("board")
    await replicas.run(veteran)
    newcomer = await replicas.connect("gateway")
    assert await newcomer.bus.registry.wait_for("board", discovery.SILENCE_S) == (veteran.bus.replica,)


async def test_a_loop_outlives_its_errors(replicas: Replicas) -> None:
    rounds: list[None] = []

    async def stumble() -> None:
        rounds.append(None)
        raise RuntimeError

    (await replicas.connect("board")).every(0, stumble)
    await until(lambda: len(rounds) == 2)


def test_shares_cover_every_partition_once_and_only_a_leavers_share_moves() -> None:
    three = {replica: share_of(replica, ("a", "b", "c")) for replica in "abc"}
    assert Counter(partition for share in three.values() for partition in share) == Counter(range(PARTITIONS))
    assert min(map(len, three.values())) > PARTITIONS / 4
    assert all(three[replica] < share_of(replica, ("b", "a")) for replica in "ab")


def test_a_bid_goes_to_trading_and_a_roll_to_the_board() -> None:
    assert (
        operation_for(v1.SendCommandRequest(game_id="game", action=v1.Bid(amount=1))) is operations.SEND_MARKET_COMMAND
    )
    assert operation_for(v1.SendCommandRequest(game_id="game", action=v1.Roll())) is operations.SEND_COMMAND
