"""The two ways to load a system: as fast as it answers, and at a fixed rate however it answers."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .clients.messages import RefusedError
from .games import Game

WARM_UP = 0.2
"""As a share of the time that is measured."""

_GRACE_S = 10
_PAUSE_AFTER_REFUSAL_S = 0.1


class Sample(NamedTuple):
    game_id: str
    seq: int
    due_s: float


@dataclass
class Tally:
    took_s: float = 0.0
    latencies_s: list[float] = field(default_factory=list)
    """Of what was answered."""
    moves: list[Sample] = field(default_factory=list)
    failures: Counter[str] = field(default_factory=Counter)

    @property
    def rate(self) -> float:
        return len(self.latencies_s) / self.took_s

    def percentile_ms(self, percent: float) -> float:
        return percentile_ms(self.latencies_s, percent)


def percentile_ms(times_s: Sequence[float], percent: float) -> float:
    """By nearest rank, so it is a time that was seen."""
    if not times_s:
        raise TimeoutError("Nothing was answered.")
    return 1000 * sorted(times_s)[math.ceil(len(times_s) * percent / 100) - 1]


async def repeat(errands: Iterable[Callable[[], Awaitable[object]]], seconds: float) -> Tally:
    """Run each errand again as soon as it is done."""
    tally, until_s = Tally(), time.perf_counter() + seconds

    async def loop(errand: Callable[[], Awaitable[object]]) -> None:
        while (started_s := time.perf_counter()) < until_s:
            await errand()
            tally.latencies_s.append(time.perf_counter() - started_s)

    return await _run(tally, map(loop, errands), seconds)


async def closed_loop(games: Sequence[Game], seconds: float) -> Tally:
    """Each game sends its next command as soon as the last is answered."""
    tally, until_s = Tally(), time.perf_counter() + seconds

    async def play(game: Game) -> None:
        while (now_s := time.perf_counter()) < until_s:
            await _move(game, now_s, tally)

    return await _run(tally, map(play, games), seconds)


async def fixed_rate(games: Sequence[Game], rate: float, seconds: float) -> Tally:
    """Commands fall due at even intervals, to each game in turn.

    A command is timed from when it was due, though its game may have had to wait for the answer to the last one.
    So a stall counts against every command that it held up, and one that was never answered counts as a failure.
    """
    tally, started_s, count = Tally(), time.perf_counter() + len(games) / 100_000, max(1, round(rate * seconds))

    async def play(first: int, game: Game) -> None:
        for number in range(first, count, len(games)):
            due_s = started_s + number / rate
            await asyncio.sleep(due_s - time.perf_counter())
            # The loop's timers are good to a millisecond, and may ring early.
            if await _move(game, due_s := min(due_s, time.perf_counter()), tally):
                tally.moves.append(Sample(game.id, game.seq, due_s))

    await _run(tally, (play(*each) for each in enumerate(games)), seconds)
    if unanswered := count - len(tally.latencies_s) - tally.failures.total():
        tally.failures["unanswered"] = unanswered
    return tally


async def _move(game: Game, due_s: float, tally: Tally) -> bool:
    try:
        if game.is_over:
            await game.start()
        await game.move()
    except RefusedError as refusal:
        tally.failures[refusal.code] += 1
        await asyncio.sleep(_PAUSE_AFTER_REFUSAL_S)
        # After a 503 the move may have been made all the same.
        with suppress(RefusedError):
            await game.refresh()
        return False
    tally.latencies_s.append(time.perf_counter() - due_s)
    return True


async def _run(tally: Tally, loops: Iterable[Coroutine[Any, Any, None]], seconds: float) -> Tally:
    started_s = time.perf_counter()
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds + _GRACE_S), asyncio.TaskGroup() as group:
            for loop in loops:
                group.create_task(loop)
    tally.took_s = time.perf_counter() - started_s
    return tally
