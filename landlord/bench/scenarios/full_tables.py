"""The headline scenarios: what a move costs when four people sit at the table and all of them listen."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from statistics import median

from ..habits import Plain, Trading
from ..loads import LoadStats
from ..run import Run
from ..system import CLIENT
from ..tables import Table, seated_tables
from ..turns import Comparison, Readings, Turn, in_turns

_TABLES = 100
_TURNS = 6
_LANGUAGE = "de"
# Turns are counted in moves, so that the faster side does not go on to older games, whose moves cost more.
_MOVES_A_TURN_FOR_EACH_SECOND = 3
# The followers store up to 0.4 s of moves at a time, and that work belongs to the turn.
_SETTLE_S = 0.6


async def tables(run: Run) -> None:
    """Measure the cost of a move from round 8 on, among people who never trade."""
    _note_cost(run, await in_turns(run, partial(_trial, lambda _: Plain(), 8), _TURNS), "at a full table")


async def mature(run: Run) -> None:
    """Measure the cost of a move from round 15 on, among people who trade and build."""
    found = await in_turns(run, partial(_trial, Trading, 15), _TURNS)
    _note_cost(run, found, "in a game with houses and trades")
    run.note("Houses on a board, with a hotel as five", found.ours("houses"), "")
    run.note("Trades in a hundred moves", found.ours("trades"), "")


async def languages(run: Run) -> None:
    """Measure the cost of a move at such tables as `tables` has, when everybody asks for a language, as browsers do."""
    trial = partial(_trial, lambda _: Plain(), 8, run)
    async with trial(_LANGUAGE) as worded, trial() as plain:
        sides = [worded, plain]
        pairs = [{turn: await turn() for turn in sides[:: (-1) ** number]} for number in range(_TURNS)]
    if run.system:
        run.note("Server CPU for a move in a language", median(pair[worded]["cpu_us"] for pair in pairs), "µs")
        run.note("- against none", median(pair[worded]["cpu_us"] / pair[plain]["cpu_us"] for pair in pairs), "times")
    run.note("Durable moves in a language", median(pair[worded]["rate"] for pair in pairs), "/s")


def _note_cost(run: Run, found: Comparison, where: str) -> None:
    if run.system:
        found.note("cpu_us", f"Server CPU for a move {where}", "µs", ratio_at_most=0.5)
    found.note("rate", f"Durable moves {where}", "/s")
    run.note("From a command to the last seat's frame at that load, p50", found.ours("p50_ms"), "ms")
    run.note("- p99", found.ours("p99_ms"), "ms")


@asynccontextmanager
async def _trial(
    people: Callable[[int], Plain], first_round: int, run: Run, lang: str | None = None
) -> AsyncIterator[Turn]:
    async with seated_tables(run.gateways, [people(number) for number in range(run.scaled(_TABLES))], lang) as seated:
        await asyncio.gather(*(table.play_to_round(first_round) for table in seated))
        await asyncio.sleep(_SETTLE_S)
        yield partial(_turn, run, seated)


async def _turn(run: Run, seated: list[Table]) -> Readings:
    async def load() -> LoadStats:
        stats, started_s = LoadStats(), time.perf_counter()
        moves = max(1, round(_MOVES_A_TURN_FOR_EACH_SECOND * run.seconds))
        await asyncio.gather(*(table.play_moves(moves, stats) for table in seated))
        stats.took_s = time.perf_counter() - started_s
        await asyncio.sleep(_SETTLE_S)
        return stats

    trades = -sum(table.people.trades for table in seated)
    stats = await run.measure(load(), adding=True)
    trades += sum(table.people.trades for table in seated)
    return {
        "p50_ms": stats.percentile_ms(50),
        "p99_ms": stats.percentile_ms(99),
        "cpu_us": 1e6 * sum(each_s for name, each_s in stats.cpu_s.items() if name != CLIENT) / len(stats.latencies_s),
        "rate": stats.rate,
        "houses": sum(table.people.houses for table in seated) / len(seated),
        "trades": 100 * trades / len(stats.latencies_s),
    }
