"""Whether a long game, or a full database, slows anything down."""

import random
import statistics
import time
from functools import partial

from ..archive import Archive
from ..games import Game, for_each
from ..loads import closed_loop, percentile_ms
from ..trial import Trial
from .throughput import GAMES, WARM_UP

# The board takes a snapshot this often, so loads at this many events in a row meet every distance from one.
_LOADS = 200
_ORIGINALS = 10
_EVENTS_PER_ORIGINAL = 1000
_GAMES_READ = 100
_SLOWER_AT_MOST = 1.2


async def loading(trial: Trial) -> None:
    """A game is asked for as it stood, which the board never answers from memory."""
    short, long = trial.scaled(5000), trial.scaled(50_000)
    async with trial.games(2) as (young, old):
        await for_each([(young, short), (old, long)], lambda each: _play_to(*each))
        times_s: dict[Game, list[float]] = {young: [], old: []}
        for back in range(min(_LOADS, short)):
            for game in times_s:
                times_s[game].append(await _time_get(game, f"{game.id}?at={game.seq - back}"))
    young_ms, old_ms = (percentile_ms(each, 50) for each in times_s.values())
    trial.note(f"Loading a game of {short:,} events, p99", percentile_ms(times_s[young], 99), "ms", at_most=20)
    trial.note("- p50", young_ms, "ms")
    trial.note(f"- of {long:,} events, p99", percentile_ms(times_s[old], 99), "ms", at_most=20)
    trial.note("- p50", old_ms, "ms")
    trial.note("- p50 of the long game, against the short", old_ms / young_ms, "times", at_most=_SLOWER_AT_MOST)


async def growth(trial: Trial) -> None:
    assert trial.system
    async with trial.games(trial.scaled(_ORIGINALS)) as originals:
        await for_each(originals, partial(_play_to, seq=_EVENTS_PER_ORIGINAL))
    archive = Archive(trial.system, [game.id for game in originals])
    first = None
    for events in map(trial.scaled, (100_000, 1_000_000, 10_000_000)):
        copies = await archive.fill_to(events)
        async with trial.games(trial.scaled(GAMES)) as games:
            history_ms = await _time_history(games[0], random.sample(copies, min(_GAMES_READ, len(copies))))
            await closed_loop(games, trial.seconds * WARM_UP)
            rate = (await trial.measure(closed_loop(games, trial.seconds))).rate
        if first is None:
            first = rate, history_ms
            trial.note(f"With {events:,} events stored: commands", rate, "/s")
            trial.note("- reading the history of a game that is not in memory, p50", history_ms, "ms")
        else:
            trial.note(f"- with {events:,}: a move takes", first[0] / rate, "times as long", at_most=_SLOWER_AT_MOST)
            trial.note("- and the history", history_ms / first[1], "times as long", at_most=_SLOWER_AT_MOST)
    trial.note("- disk for each event, in all tables and indexes", await archive.bytes_per_event(), "bytes")


async def _play_to(game: Game, seq: int) -> None:
    await game.start(endless=True)
    while game.seq < seq:
        await game.move()


async def _time_history(client: Game, game_ids: list[str]) -> float:
    """Four queries of each game: a page of its log, a past position, a seat's statement and its auctions."""
    middle = _EVENTS_PER_ORIGINAL // 2
    queries = (f"/events?after={middle}&limit=100", f"?at={middle}", "/ledger/statements/0", "/auctions")
    times_s = [sum([await _time_get(client, game_id + query) for query in queries]) for game_id in game_ids]
    return 1000 * statistics.median(times_s)


async def _time_get(client: Game, path: str) -> float:
    started_s = time.perf_counter()
    await client.rest.get(f"/v1/games/{path}")
    return time.perf_counter() - started_s
