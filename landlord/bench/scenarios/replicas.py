"""What a move takes as replicas are added, and the load with them. It is counted, since all share the same cores."""

import json
from collections import Counter

from prometheus_client.parser import text_string_to_metric_families

from ..games import Game, for_each
from ..loads import fixed_rate
from ..system import System
from ..trial import Trial
from ..wires.http import Address, Rest

_MOST_REPLICAS = 3
_GAMES = 600
_RATE_PER_REPLICA = 100
_WORK = ("NATS messages", "calls", "SQL statements", "rows", "loads")


async def growth(trial: Trial) -> None:
    system = trial.system
    assert system
    async with system.database() as database:
        await database.execute("CREATE EXTENSION pg_stat_statements")
    # These games are older than the new replicas, which must take their share of them all the same.
    async with trial.games(trial.scaled(_GAMES)) as elders:
        for replicas in range(1, _MOST_REPLICAS + 1):
            if replicas > 1:
                system.add_replicas()
                await _note_spread(trial, system, elders)
            await _note_work(trial, system, replicas)


async def _note_work(trial: Trial, system: System, replicas: int) -> None:
    async with trial.games(trial.scaled(_GAMES // _MOST_REPLICAS * replicas)) as games:
        rate = trial.scaled(_RATE_PER_REPLICA * replicas)
        await fixed_rate(games, rate, trial.seconds / 4)
        before = await _count_work(system)
        moves = len((await trial.measure(fixed_rate(games, rate, trial.seconds))).latencies_s)
        after = await _count_work(system)
    lead = f"With {replicas} of each service at {rate:,} commands a second, for each move:"
    for name, earlier, later in zip(_WORK, before, after, strict=True):
        trial.note(f"{lead if name == _WORK[0] else '-'} {name}", (later - earlier) / moves, "")


async def _note_spread(trial: Trial, system: System, games: list[Game]) -> None:
    before = await _scrape(system, "board")
    await for_each(games, Game.move)
    after = await _scrape(system, "board")
    moves = [
        late["landlord_moves_total"] - early["landlord_moves_total"] for early, late in zip(before, after, strict=True)
    ]
    trial.note(f"Board {len(moves)} starts, and takes of the games in play", 100 * moves[-1] / sum(moves), "%")
    trial.note("- the busiest board has", max(moves) * len(moves) / sum(moves), "times an even share")


async def _count_work(system: System) -> tuple[float, ...]:
    """In the order of `_WORK`."""
    metrics: Counter[str] = sum(await _scrape(system), Counter())
    messages = json.loads(await _get(system.nats_monitor, "/varz"))["out_msgs"]
    async with system.database() as database:
        ((statements, rows),) = await database.fetch(
            "SELECT sum(calls)::float, sum(rows)::float FROM pg_stat_statements"
        )
    return messages, metrics["landlord_call_seconds_count"], statements, rows, metrics["landlord_game_loads_total"]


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
