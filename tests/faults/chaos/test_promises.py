"""A short run of the harness, and proof that its judge can say no. The last tests spoil the site that all share."""

import asyncio
import copy
import subprocess
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import msgspec
import pytest
import pytest_asyncio

from landlord.entry_points import service_names

from .crowd import RICH, Crowd
from .evidence import Answer, Ending, Evidence, GameFile, pack, unpack
from .faults import Fault, deal, inflict, suffering
from .judge import judge
from .recovery import reading
from .site import Site, running_site, until
from .trial import try_out

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(600)]

FAULTS = [
    Fault("kill", "board-1", hold_s=0.3),
    Fault("fast clock", "board-1"),
    Fault("slow clock", "gateway-2"),
    Fault("read-only", "postgres"),
    Fault("freeze", "trading-1", hold_s=2.5),
    Fault("cut", "gateway-1", "clients"),
    Fault("kill", "ledger-2", hold_s=0.3),
    Fault("kill", "postgres", hold_s=0.3),
    Fault("delay", "board-2", "postgres", hold_s=0.6),
    Fault("freeze", "board-2", hold_s=3.0),
    Fault("cut", "matchmaking-1", "postgres"),
    Fault("stall", "bots-1", "nats", hold_s=2.5),
    Fault("kill", "nats", hold_s=0.3),
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def site(tmp_path_factory) -> AsyncIterator[Site]:
    async with running_site(tmp_path_factory.mktemp("chaos")) as running:
        yield running


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def evidence(site: Site) -> Evidence:
    crowd = Crowd(site.doors, seed=1, think_s=0.3)
    crowd.gather(games=7)
    return await try_out(site, crowd, lambda: inflict(site, FAULTS, 12, print))


def hosts(site: Site, count: int, think_s: float) -> Crowd:
    crowd = Crowd(site.doors, seed=2, think_s=think_s)
    for number in range(count):
        crowd.add_host(number, "classic", "people", RICH)
    return crowd


async def test_every_promise_holds_through_faults_of_every_kind(evidence: Evidence):
    verdict = judge(evidence)
    assert verdict.broken == {}
    for thing in ("repeats", "auctions", "clocks run out", "computers' events", "queue games", "tournament rounds"):
        assert verdict.seen[thing], thing


def first_of(kind: str, records: list[dict]) -> dict:
    return next(record["event"] for record in records if record["event"]["type"] == kind)


def lose_a_move(evidence: Evidence, file: GameFile, ending: Ending):
    ending.log = ending.log[:-1]


def refuse_a_move_that_was_made(evidence: Evidence, file: GameFile, ending: Ending):
    next(command for command in file.commands if command.answers[0].records).answers[:] = [Answer("not_now")]


def skip_an_event_in_a_stream(evidence: Evidence, file: GameFile, ending: Ending):
    del file.watches[0].records[1]


def mint_a_dollar_in_the_ledger(evidence: Evidence, file: GameFile, ending: Ending):
    ending.ledger["accounts"][0]["balance"] += 1


def mint_a_dollar_on_the_board(evidence: Evidence, file: GameFile, ending: Ending):
    ending.export["game"]["seats"][0]["cash"] += 1


def leave_a_client_waiting(evidence: Evidence, file: GameFile, ending: Ending):
    evidence.unfinished.append("host 0")


def turn_a_die(evidence: Evidence, file: GameFile, ending: Ending):
    dice = first_of("dice_thrown", log := unpack(ending.log))["dice"]
    dice[0] = 7 - dice[0]
    ending.log = pack(log)


def seat_a_table_twice(evidence: Evidence, file: GameFile, ending: Ending):
    evidence.tournaments[0].tables *= 2


def match_a_ticket_twice(evidence: Evidence, file: GameFile, ending: Ending):
    next(player for player in evidence.players.values() if player.rated_games).history.append("another game")


@pytest.mark.parametrize(
    ("forge", "promise"),
    [
        (lose_a_move, "kept"),
        (refuse_a_move_that_was_made, "once"),
        (skip_an_event_in_a_stream, "history"),
        (mint_a_dollar_in_the_ledger, "money"),
        (mint_a_dollar_on_the_board, "money"),
        (leave_a_client_waiting, "unstuck"),
        (turn_a_die, "dice"),
        (seat_a_table_twice, "lobby"),
        (match_a_ticket_twice, "lobby"),
    ],
)
async def test_one_false_detail_breaks_its_promise(evidence: Evidence, forge, promise: str):
    forged = copy.deepcopy(evidence)
    file = next(iter(forged.games.values()))
    ending = msgspec.msgpack.decode(file.ending, type=Ending)
    forge(forged, file, ending)
    file.ending = msgspec.msgpack.encode(ending)
    assert promise in judge(forged).broken


async def test_the_judge_shares_no_code_with_the_server():
    script = "import sys, tests.faults.chaos.judge; sys.exit('landlord' in sys.modules)"
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])


async def test_a_seed_fixes_the_faults_and_a_full_run_spares_nothing(site: Site):
    faults = deal(site, seed=1, count=100)
    assert faults == deal(site, seed=1, count=100) != deal(site, seed=2, count=100)
    struck = {(fault.kind, fault.target.partition("-")[0]) for fault in faults}
    assert {(kind, node.name) for kind in ("kill", "freeze", "cut", "delay") for node in site.nodes} <= struck
    assert {("kill", "postgres"), ("kill", "nats"), ("read-only", "postgres")} <= struck
    assert {"fast clock", "slow clock"} <= {kind for kind, _ in struck}


async def test_a_rolling_restart_of_every_replica_fails_no_request(site: Site):
    await site.settle()
    site.doors.setbacks.clear()
    crowd = hosts(site, 2, think_s=0.1)
    for number in (2, 3):
        crowd.add_host(number, "classic", "computer", RICH)

    async def restart(label: str) -> None:
        async with suffering(site, Fault("restart", label)):
            pass

    async def roll() -> None:
        """Every service at once, as an upgrade does it. In the second round all is served by the newcomers."""
        async with reading(site, crowd):
            for number in (1, 2):
                await asyncio.gather(*(restart(f"{name}-{number}") for name in service_names()))
                await site.settle()

    verdict = judge(await try_out(site, crowd, roll))
    assert site.doors.setbacks == []
    assert verdict.broken == {}
    assert verdict.seen["auctions"]
    assert verdict.seen["computers' events"]


async def test_a_board_that_forgets_keys_is_caught(site: Site):
    await site.sabotage("keys")
    crowd = hosts(site, 2, think_s=0.02)
    try:
        await until(lambda: "once" in judge(crowd.evidence).broken, pause_s=0.5)
    finally:
        await crowd.disperse()
    assert "got different answers" in judge(crowd.evidence).broken["once"][0]


async def test_a_board_that_commits_from_any_seq_is_caught(site: Site):
    await site.sabotage("seq")
    crowd = hosts(site, 8, think_s=0.15)
    try:
        async with asyncio.timeout(120):
            # Each time that the board comes back, it remembers games that have moved on without it.
            while "history" not in judge(crowd.evidence).broken:
                async with suffering(site, Fault("cut", "board-1", "nats")):
                    await asyncio.sleep(0.6)
                await asyncio.sleep(1.2)
    finally:
        await crowd.disperse()
    assert "had another event" in judge(crowd.evidence).broken["history"][0]
