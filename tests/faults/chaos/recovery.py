"""How long play stops for each fault, as clients see it."""

import asyncio
import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import asynccontextmanager

from .crowd import RICH, Crowd
from .faults import SERVERS, Fault, suffering
from .site import Site, until

GAMES = 12
THINK_S = 0.08
_HOLD_S = {"kill": 3.0, "restart": 1.0, "freeze": 7.0, "stall": 6.0, "cut": 3.0}
_REST_S = 2.0
_PROBE_TIMEOUT_S = 3.0


def gather(site: Site, seed: int) -> Crowd:
    for door in site.doors.all:
        door.patience_s = _PROBE_TIMEOUT_S
    crowd = Crowd(site.doors, seed, THINK_S)
    for number in range(GAMES):
        crowd.add_host(number, "classic", "computer" if number % 2 else "people", RICH)
    return crowd


async def measure(site: Site, crowd: Crowd, repeats: int, tell: Callable[[str], None]) -> None:
    async with reading(site, crowd) as readers:
        await asyncio.sleep(_REST_S)

        def pulses() -> list[list[float]]:
            return [seat.heard_at_s for seat in crowd.seats if not seat.is_over] + readers

        async def pause_since(start_s: float) -> float:
            """The longest that any game or reader went without news, once all have had some since now."""
            end_s = time.monotonic()
            await until(lambda: all(times and times[-1] > end_s for times in pulses()))
            return max(max(_gaps(times, start_s)) for times in pulses())

        start_s = time.monotonic()
        await asyncio.sleep(5)
        tell(f"With no fault, the longest pause in 5 s is {await pause_since(start_s):.2f} s.\n")

        tell("| One replica of | Killed | Frozen | Restarted | Requests failed by the restart |\n|---|---|---|---|---|")
        for service in sorted({node.name for node in site.nodes}):
            pauses, failed = {kind: [] for kind in ("kill", "freeze", "restart")}, 0
            for kind, node in itertools.product(pauses, (site.replicas(service) * repeats)[:repeats]):
                start_s, setbacks = time.monotonic(), len(site.doors.setbacks)
                async with suffering(site, Fault(kind, node.label)):
                    await asyncio.sleep(_HOLD_S[kind])
                    # Before the replica is back, so that it is the spare that is measured.
                    pauses[kind].append(await pause_since(start_s))
                await site.settle()
                await asyncio.sleep(_REST_S)
                failed += len(site.doors.setbacks) - setbacks if kind == "restart" else 0
            tell(f"| {service} | {' | '.join(f'{max(each):.2f} s' for each in pauses.values())} | {failed} |")

        tell("\n| Away | Median 503 | Slowest 503 | From its return until every game has moved |\n|---|---|---|---|")
        for server, kind in itertools.product(SERVERS, ("kill", "stall")):
            setbacks = len(site.doors.setbacks)
            async with suffering(site, Fault(kind, server)):
                await asyncio.sleep(_HOLD_S["stall"])
            back_s = time.monotonic()
            await pause_since(back_s)
            resumed_s = max(min(at_s for at_s in times if at_s > back_s) for times in pulses()) - back_s
            took = [setback.took_s for setback in site.doors.setbacks[setbacks:] if setback.status == 503]
            how = "killed" if kind == "kill" else "silent"
            tell(f"| {server}, {how} | {statistics.median(took):.2f} s | {max(took):.2f} s | {resumed_s:.2f} s |")
            await site.settle()
            await asyncio.sleep(_REST_S)


def _gaps(times: list[float], since_s: float) -> Iterator[float]:
    """A game that took the place of a finished one meanwhile has not been waiting since before it began."""
    since_s = max(since_s, times[0])
    return (later - sooner for sooner, later in itertools.pairwise([since_s, *(at for at in times if at >= since_s)]))


@asynccontextmanager
async def reading(site: Site, crowd: Crowd):
    """The ledger and matchmaking are off the path of a move, so readers stand in for players there."""

    async def read(line: str, times: list[float]) -> None:
        while True:
            await site.doors.must(line, crowd.players[0].token)
            times.append(time.monotonic())
            await asyncio.sleep(2 * THINK_S)

    lines = [f"GET /v1/games/{game_id}/ledger" for game_id in list(crowd.evidence.games)[:6]] + [
        "GET /v1/players/me"
    ] * 3
    readers = [[] for _ in lines]
    tasks = [asyncio.create_task(read(*reader)) for reader in zip(lines, readers, strict=True)]
    try:
        yield readers
    finally:
        for task in tasks:
            task.cancel()
