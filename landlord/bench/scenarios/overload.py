"""Ordeals: ten times the load that the system can serve, and clients that never read."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Any

from prometheus_client.parser import text_string_to_metric_families

from landlord.runtime.limits import Limits
from landlord.runtime.settings import Settings

from ..floods import Flood, flooding, never_reading, open_bank
from ..games import Game, Transport, seated
from ..loads import WARM_UP, closed_loop, fixed_rate, percentile_ms
from ..system import System
from ..trial import Trial
from ..wires.hoses import DROPPED, FAILED, REFUSED, SERVED
from ..wires.http import Address, Rest
from .throughput import GAMES

TIMES = 10

_NAMES: dict[Transport, str] = {"rest": "REST", "grpc": "gRPC", "socket": "the socket"}
_HOSES: dict[Transport, int] = {"rest": 8000, "grpc": 100, "socket": 100}
_THIRDS = ("first", "second", "last")
_BYSTANDERS_GAMES, _BYSTANDERS_RATE = 6, 2
_WATCHED_RATE = 20
_SAMPLE_S = 1.0
_AT_REST = 0.1
"""Of a core."""
# With more, a board that is held back would leave each command waiting until it timed out.
_CAPACITY_GAMES = 100


async def flood(handicap: Callable[[System], AbstractAsyncContextManager[None]], trial: Trial) -> None:
    system = trial.system
    assert system
    bank = await open_bank(trial.gateways[0], trial.scaled(GAMES))
    hoses = {transport: trial.scaled(count) for transport, count in _HOSES.items()}
    async with (
        handicap(system),
        _between_measures(trial) as capacity,
        flooding(trial.gateways[0], system.rpc, bank, hoses) as torrent,
    ):
        await _endure(trial, 3 * trial.seconds, _pour(trial, torrent, capacity))


async def unread(trial: Trial) -> None:
    system = trial.system
    assert system
    count = trial.scaled(1000)
    seconds = Limits.read(Settings()).stall_s + 4 * trial.seconds

    async def play(game: Game) -> None:
        opened, started_s = await _open_streams(system), time.perf_counter()
        left, cut_s = opened, 0.0
        load = asyncio.create_task(fixed_rate([game], _WATCHED_RATE, seconds))
        while not load.done():
            await asyncio.wait([load], timeout=_SAMPLE_S)
            if (now := await _open_streams(system)) < left:
                left, cut_s = now, time.perf_counter() - started_s
        trial.note("Streams that are never read, a third on each transport", opened, "", at_least=count)
        trial.note("- moves made in the game that they watch", (await load).rate, "/s")
        trial.note("- cut off", 100 * (1 - left / opened), "%", at_least=100)
        trial.note("- the last of them after", cut_s, "s")

    async with _between_measures(trial), trial.games(1) as (game,):
        await game.start(endless=True)
        async with never_reading(trial.gateways[0], system.rpc, game.id, count):
            while await _open_streams(system) < count:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            await _endure(trial, seconds, play(game))


@asynccontextmanager
async def _between_measures(trial: Trial) -> AsyncIterator[float]:
    assert trial.system
    before = await _find_capacity(trial)
    trial.note("Capacity before the ordeal", before, "/s")
    trial.note("- memory, with Postgres and NATS", sum(trial.findings.memory_mb.values()), "MB")
    yield before
    trial.note("The gateway is at rest again after", await _time_to_rest_s(trial.system), "s")
    after = await _find_capacity(trial)
    trial.note("Capacity after it", after, "/s")
    trial.note("- as a share of that before", after / before, "", at_least=0.8)
    trial.note("- memory", sum(trial.findings.memory_mb.values()), "MB")


async def _find_capacity(trial: Trial) -> float:
    """Over the socket, where it is highest, and in new games, since a game's later moves cost more."""
    async with trial.games(trial.scaled(_CAPACITY_GAMES)) as games:
        await closed_loop(games, trial.seconds * WARM_UP)
        return (await trial.measure(closed_loop(games, trial.seconds / 2))).rate


async def _time_to_rest_s(system: System) -> float:
    """It has yet to work through what the clients sent before they left."""
    started_s, spent_s = time.perf_counter(), system.cpu_s()["gateway"]
    while True:
        await asyncio.sleep(_SAMPLE_S)
        before_s, spent_s = spent_s, system.cpu_s()["gateway"]
        if spent_s - before_s < _AT_REST * _SAMPLE_S:
            return time.perf_counter() - started_s


async def _pour(trial: Trial, torrent: Flood, capacity: float) -> None:
    served_rates = []
    for _ in _THIRDS:
        served = torrent.outcomes[SERVED]
        took_s = await torrent.pour(TIMES * capacity, trial.seconds)
        served_rates.append((torrent.outcomes[SERVED] - served) / took_s)
    sent = {transport: bundle.sent - bundle.held_back() for transport, bundle in torrent.bundles.items()}
    rate = sum(sent.values()) / torrent.poured_s
    trial.note("The flood that was sent", rate, "/s")
    trial.note("- as a multiple of the capacity", round(rate / capacity, 1), "", at_least=TIMES)
    for transport, bundle in torrent.bundles.items():
        trial.note(f"- over {_NAMES[transport]}", sent[transport] / torrent.poured_s, "/s")
        for outcome in (SERVED, REFUSED, DROPPED):
            trial.note(f"- - {outcome}", 100 * bundle.outcomes[outcome] / max(bundle.sent, 1), "%")
    for third, served_rate in zip(_THIRDS, served_rates, strict=True):
        trial.note(f"Served in its {third} third", served_rate, "/s")
    if failed := torrent.outcomes[FAILED]:
        trial.findings.troubles.append(f"{failed:,} of the flood got an answer other than a result, a 429 or a 503.")


async def _endure(trial: Trial, seconds: float, ordeal: Coroutine[Any, Any, None]) -> None:
    """Meanwhile a bystander plays over each transport, and memory is sampled."""
    system = trial.system
    assert system
    async with AsyncExitStack() as stack:
        tables = [
            await stack.enter_async_context(
                seated(trial.gateways, _BYSTANDERS_GAMES, 1, transport, system.rpc if transport == "grpc" else None)
            )
            for transport in _NAMES
        ]
        async with asyncio.TaskGroup() as group:
            group.create_task(ordeal)
            peaks = group.create_task(_peaks_mb(system, seconds / len(_THIRDS)))
            plays = [group.create_task(fixed_rate(games, _BYSTANDERS_RATE, seconds)) for games in tables]
    waits_s = [wait_s for play in plays for wait_s in play.result().latencies_s]
    failed = sum(play.result().failures.total() for play in plays)
    trial.note("Bystanders' moves that were made", 100 * len(waits_s) / (len(waits_s) + failed), "%")
    if waits_s:
        trial.note("- their latency, p50", percentile_ms(waits_s, 50), "ms")
        trial.note("- p99", percentile_ms(waits_s, 99), "ms")
    for third, peak in zip(_THIRDS, peaks.result(), strict=True):
        trial.note(f"Peak memory in the {third} third", peak["all"], "MB")
        trial.note("- the gateway's", peak["gateway"], "MB")


async def _peaks_mb(system: System, third_s: float) -> list[Counter[str]]:
    peaks, until_s = [], time.perf_counter()
    for _ in _THIRDS:
        peak, until_s = Counter[str](), until_s + third_s
        while not peak or time.perf_counter() < until_s:
            await asyncio.sleep(min(_SAMPLE_S, until_s - time.perf_counter()))
            held = await asyncio.to_thread(system.memory_mb)
            peak |= Counter(gateway=held["gateway"], all=sum(held.values()))
        peaks.append(peak)
    return peaks


async def _open_streams(system: System) -> int:
    (gateway,) = (service for service in system.services() if service.name == "gateway")
    rest = Rest(Address.of(gateway.metrics_url))
    try:
        families = text_string_to_metric_families((await rest.get("")).decode())
    finally:
        await rest.close()
    return next(int(family.samples[0].value) for family in families if family.name == "landlord_open_streams")
