"""Storage scenarios: whether a long game, or a full database, slows anything down."""

import random
import statistics
import time
from functools import partial

from ..archive import Archive
from ..baselines import measure_baselines
from ..games import Game, for_each
from ..loads import WARM_UP, closed_loop, percentile_ms
from ..run import Run
from ..system import own_system
from .throughput import GAMES

# The board takes a snapshot this often, so loads at this many events in a row meet every distance from one.
_LOADS = 200
_ORIGINALS = 10
_EVENTS_PER_ORIGINAL = 1000
_FEW_EVENTS = 100_000
_GAMES_READ = 40
_ALTERNATIONS = 5
_MAX_SLOWDOWN = 1.2


async def loading(run: Run) -> None:
    """Measure loading a short and a long game, by asking for past positions, which are never served from memory."""
    short, long = run.scaled(5000), run.scaled(50_000)
    async with run.games(2) as (young, old):
        await for_each([(young, short), (old, long)], lambda each: _play_to(*each))
        times_s: dict[Game, list[float]] = {young: [], old: []}
        for back in range(min(_LOADS, short)):
            for game in times_s:
                times_s[game].append(await _time_get(game, f"{game.id}?at={game.seq - back}"))
    young_ms, old_ms = (percentile_ms(each, 50) for each in times_s.values())
    run.note(f"Loading a game of {short:,} events, p99", percentile_ms(times_s[young], 99), "ms", at_most=20)
    run.note("- p50", young_ms, "ms")
    run.note(f"- of {long:,} events, p99", percentile_ms(times_s[old], 99), "ms", at_most=20)
    run.note("- p50", old_ms, "ms")
    run.note("- p50 of the long game, against the short", old_ms / young_ms, "times", at_most=_MAX_SLOWDOWN)
    await measure_baselines(run, "rest")


async def growth(run: Run) -> None:
    """Measure moves and history queries as the database grows, against a control system that stays small.

    The two are measured alternately, since a machine's speed drifts by more than the target.
    """
    with own_system(run.plan.data, counting=False) as system:
        control = Run(run.plan, run.findings, system)
        unread, archive = await (await _archive(control)).fill_to(run.scaled(_FEW_EVENTS)), await _archive(run)
        for events in map(run.scaled, (1_000_000, 10_000_000)):
            copies = await archive.fill_to(events)
            few, unread = unread[:_GAMES_READ], unread[_GAMES_READ:] or unread
            async with control.games(run.scaled(GAMES)) as small, run.games(run.scaled(GAMES)) as large:
                history = await _compare_history(small[0], few, large[0], random.sample(copies, len(few)))
                slowing = await _compare_moves(control, small, run, large)
            name = f"With {events:,} events stored, against {run.scaled(_FEW_EVENTS):,}: a move takes"
            run.note(name, slowing, "times as long", at_most=_MAX_SLOWDOWN)
            run.note("- the history of a game that is not in memory", history, "times as long", at_most=_MAX_SLOWDOWN)
    run.note("- disk for each event, in all tables and indexes", await archive.bytes_per_event(), "bytes")
    await measure_baselines(run, "socket")


async def _archive(run: Run) -> Archive:
    assert run.system
    async with run.games(run.scaled(_ORIGINALS)) as originals:
        await for_each(originals, partial(_play_to, seq=_EVENTS_PER_ORIGINAL))
    return Archive(run.system, [game.id for game in originals])


async def _compare_moves(control: Run, small: list[Game], run: Run, large: list[Game]) -> float:
    for games in (small, large):
        await closed_loop(games, run.seconds * WARM_UP)
    ratios = []
    for _ in range(_ALTERNATIONS):
        before = await control.measure(closed_loop(small, run.seconds / _ALTERNATIONS))
        ratios.append(before.rate / (await run.measure(closed_loop(large, run.seconds / _ALTERNATIONS))).rate)
    return statistics.median(ratios)


async def _compare_history(small: Game, small_ids: list[str], large: Game, large_ids: list[str]) -> float:
    pairs = zip(small_ids, large_ids, strict=True)
    return statistics.median(
        [await _time_history(large, of_large) / await _time_history(small, of_small) for of_small, of_large in pairs]
    )


async def _play_to(game: Game, seq: int) -> None:
    await game.start(endless=True)
    while game.seq < seq:
        await game.move()


async def _time_history(client: Game, game_id: str) -> float:
    """Time four queries: a page of a game's log, a past position, a seat's statement and its auctions."""
    middle = _EVENTS_PER_ORIGINAL // 2
    queries = (f"/events?after={middle}&limit=100", f"?at={middle}", "/ledger/statements/0", "/auctions")
    return sum([await _time_get(client, game_id + query) for query in queries])


async def _time_get(client: Game, path: str) -> float:
    started_s = time.perf_counter()
    await client.rest.get(f"/v1/games/{path}")
    return time.perf_counter() - started_s
