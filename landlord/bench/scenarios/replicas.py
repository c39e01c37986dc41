"""The scaling scenario: work per move as replicas and load grow. It counts work, since replicas share cores."""

import asyncio
import json
import time
from collections import Counter
from typing import NamedTuple

from prometheus_client.parser import text_string_to_metric_families

from ..baselines import measure_baselines
from ..clients.http import Address, Rest
from ..games import Game, for_each
from ..loads import fixed_rate
from ..run import Run
from ..system import System

_MAX_REPLICAS = 3
_GAMES = 600
_RATE_PER_REPLICA = 150
# For the followers to store and acknowledge what has been played.
_SETTLING_S = 1.5
_MAX_IMBALANCE = 1.25
_MAX_GROWTH = 1.2
_MESSAGES = "NATS messages"


class _Counts(NamedTuple):
    at_s: float
    work: dict[str, float]


async def growth(run: Run) -> None:
    """Add replicas, and measure the messages and queries per move, and how evenly the games are spread."""
    system = run.system
    assert system
    async with system.database() as database:
        await database.execute("CREATE EXTENSION pg_stat_statements")
    # These games are older than the new replicas, which must take their share of them all the same.
    async with run.games(run.scaled(_GAMES), "rest") as early_games:
        works = []
        for replicas in range(1, _MAX_REPLICAS + 1):
            if replicas > 1:
                system.add_replicas()
                await _note_spread(run, system, early_games)
            works.append(await _note_work(run, system, replicas))
    max_growth = max((works[-1][name] / alone for name, alone in works[0].items() if alone >= 1), default=0)
    run.note(
        f"The count that grew most, from 1 of each service to {_MAX_REPLICAS}", max_growth, "times", at_most=_MAX_GROWTH
    )
    await measure_baselines(run, "socket")


async def _note_work(run: Run, system: System, replicas: int) -> dict[str, float]:
    """Record the work per move, less that of heartbeats and sweeps, which is measured at idle first."""
    async with run.games(run.scaled(_GAMES // _MAX_REPLICAS * replicas)) as games:
        rate = run.scaled(_RATE_PER_REPLICA * replicas)
        await asyncio.sleep(_SETTLING_S)
        start = await _count_work(system)
        await asyncio.sleep(run.seconds / 2)
        before = await _count_work(system)
        moves = len((await run.measure(fixed_rate(games, rate, run.seconds))).latencies_s)
        await asyncio.sleep(_SETTLING_S)
        after = await _count_work(system)
    idle = {name: (before.work[name] - start.work[name]) / (before.at_s - start.at_s) for name in start.work}
    lead = f"With {replicas} of each service at {rate:,} commands a second, a move takes"
    per_move = {}
    for name, per_s in idle.items():
        work = after.work[name] - before.work[name] - per_s * (after.at_s - before.at_s)
        per_move[name] = work / max(moves, 1)
        run.note(lead, per_move[name], name)
        lead = "-"
    run.note("- at rest, in each second", idle[_MESSAGES], _MESSAGES)
    return per_move


async def _note_spread(run: Run, system: System, games: list[Game]) -> None:
    before = await _scrape(system, "board")
    await for_each(games, Game.move)
    after = await _scrape(system, "board")
    moves = [
        late["landlord_moves_total"] - early["landlord_moves_total"] for early, late in zip(before, after, strict=True)
    ]
    run.note(f"Board {len(moves)} starts, and takes of the games in play", 100 * moves[-1] / sum(moves), "%")
    run.note(
        "- the busiest board has", max(moves) * len(moves) / sum(moves), "times an even share", at_most=_MAX_IMBALANCE
    )


async def _count_work(system: System) -> _Counts:
    metrics: Counter[str] = sum(await _scrape(system), Counter())
    messages = json.loads(await _get(system.nats_monitor, "/varz"))["out_msgs"]
    async with system.database() as database:
        ((statements, rows),) = await database.fetch(
            "SELECT sum(calls)::float, sum(rows)::float FROM pg_stat_statements"
        )
    loads = metrics["landlord_game_loads_total"]
    work = {_MESSAGES: messages, "SQL statements": statements, "rows": rows, "loads from Postgres": loads}
    return _Counts(time.perf_counter(), work)


async def _scrape(system: System, name: str | None = None) -> list[Counter[str]]:
    """Each replica's counters, summed over their labels, the oldest replica first."""
    scrapes = []
    for service in system.services():
        if name in (None, service.name):
            scrapes.append(counters := Counter[str]())
            for family in text_string_to_metric_families((await _get(Address.of(service.metrics_url), "")).decode()):
                for sample in family.samples:
                    if sample.name.endswith(("_total", "_count")):
                        counters[sample.name] += int(sample.value)
    return scrapes


async def _get(address: Address, path: str) -> bytes:
    rest = Rest(address)
    try:
        return await rest.get(path)
    finally:
        await rest.close()
