"""Latency scenarios: how long a move takes to reach its player and its watchers, at a fixed rate."""

import asyncio
import time
from collections.abc import Mapping, Sequence

from ..baselines import measure_baselines
from ..clients.http import Watcher
from ..games import Game, for_each
from ..loads import WARM_UP, LoadStats, closed_loop, fixed_rate, percentile_ms
from ..run import Run
from .throughput import GAMES

_WATCHED_MOVES_PER_S = 5
CROWD_PAUSE_S = 10
_LAST_FRAME_S = 10


async def turns(run: Run) -> None:
    """Measure command latency over the WebSocket, at a fixed rate and for one game alone."""
    rate = run.scaled(1000)
    async with run.games(run.scaled(GAMES)) as games:
        await closed_loop(games, run.seconds * WARM_UP)
        alone = await closed_loop(games[:1], run.seconds * WARM_UP)
        await fixed_rate(games, rate, run.seconds * WARM_UP)
        stats = await run.measure(fixed_rate(games, rate, run.seconds))
    run.note(f"Turn latency at {rate:,} commands a second, p50", stats.percentile_ms(50), "ms", at_most=5)
    run.note("- p99", stats.percentile_ms(99), "ms", at_most=25)
    run.note("- one game alone, p50", alone.percentile_ms(50), "ms")
    await measure_baselines(run, "socket")


async def watchers(run: Run) -> None:
    """Measure fan-out: how long a move takes to reach each of one game's many watchers."""
    count = run.scaled(1000)
    async with run.games(1) as (game,):
        await game.start(endless=True)
        audience = await for_each([game.id] * count, game.rest.watch)
        stats = await run.measure(fixed_rate([game], _WATCHED_MOVES_PER_S, 2 * run.seconds))
        delays_s = await _delays_s(run, stats, {game.id: audience})
    run.note(f"A move reaches each of {count:,} watchers, p99", percentile_ms(delays_s, 99), "ms", at_most=150)
    run.note("- p50", percentile_ms(delays_s, 50), "ms")
    await measure_baselines(run, "socket")


async def crowd(run: Run) -> None:
    """Measure latency and memory with many slow games, each with a stream."""
    count = run.scaled(10_000)

    async def watch(game: Game) -> tuple[str, list[Watcher]]:
        return game.id, [await game.rest.watch(game.id)]

    async with run.games(count) as games:
        audiences = dict(await for_each(games, watch))
        rate = count / CROWD_PAUSE_S
        await fixed_rate(games, rate, run.seconds)
        stats = await run.measure(fixed_rate(games, rate, 2 * run.seconds))
        delays_s = await _delays_s(run, stats, audiences)
        for (watcher,) in audiences.values():
            watcher.transport.abort()
    name = f"{count:,} live games with a stream each and a move every {CROWD_PAUSE_S} s: to the reply, p99"
    run.note(name, stats.percentile_ms(99), "ms", at_most=100)
    run.note("- to the stream, p99", percentile_ms(delays_s, 99), "ms", at_most=100)
    run.note("- to the stream, p50", percentile_ms(delays_s, 50), "ms")
    if memory_mb := run.findings.memory_mb:
        run.note("- memory, with Postgres and NATS", sum(memory_mb.values()), "MB", at_most=1500)
    await measure_baselines(run, "socket")


async def _delays_s(run: Run, stats: LoadStats, audiences: Mapping[str, Sequence[Watcher]]) -> list[float]:
    """The time from when each command was due until each watcher had its frame."""
    frames = [(move, watcher) for move in stats.moves for watcher in audiences.get(move.game_id, ())]
    until_s = time.perf_counter() + _LAST_FRAME_S
    missing = frames
    while missing and time.perf_counter() < until_s:
        # Sleep first, since going through all the frames would hold up the last of them.
        await asyncio.sleep(0.5)
        missing = [(move, watcher) for move, watcher in missing if move.seq not in watcher.arrivals_s]
    if missing:
        run.findings.troubles.append(f"{len(missing):,} of {len(frames):,} frames did not arrive.")
    return [watcher.arrivals_s.get(move.seq, until_s) - move.due_s for move, watcher in frames]
