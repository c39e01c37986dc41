"""Stress scenarios: ten times the load that the system can serve, and clients that never read."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Any

from prometheus_client.parser import text_string_to_metric_families

from landlord.runtime.limits import Limits
from landlord.runtime.settings import Settings

from ..clients.http import Address, Rest
from ..clients.open_loop import DROPPED, REFUSED, SERVED
from ..floods import Flood, create_flood_games, flooding, never_reading
from ..games import Game, Transport, running_games
from ..loads import WARM_UP, closed_loop, fixed_rate, percentile_ms
from ..run import Run
from ..system import System
from .throughput import GAMES

OVERLOAD_FACTOR = 10

_NAMES: dict[Transport, str] = {"rest": "REST", "grpc": "gRPC", "socket": "the socket"}
_OPEN_LOOP_CLIENTS: dict[Transport, int] = {"rest": 8000, "grpc": 100, "socket": 100}
_THIRDS = ("first", "second", "last")
_BYSTANDERS_GAMES, _BYSTANDERS_RATE = 6, 2
_WATCHED_RATE = 20
_SAMPLE_S = 1.0
_IDLE_CPU = 0.1
"""The share of a core under which the gateway counts as idle."""
# With more, a throttled board service would leave each command waiting until it timed out.
_CAPACITY_GAMES = 100


async def flood(cpu_limit: Callable[[System], AbstractAsyncContextManager[None]], run: Run) -> None:
    """Flood a system under a CPU limit, and measure load shedding, bystanders, memory and recovery."""
    system = run.system
    assert system
    flood_games = await create_flood_games(run.gateways[0], run.scaled(GAMES))
    clients = {transport: run.scaled(count) for transport, count in _OPEN_LOOP_CLIENTS.items()}
    async with (
        cpu_limit(system),
        _measuring_recovery(run) as capacity,
        flooding(run.gateways[0], system.rpc, flood_games, clients) as traffic,
    ):
        await _run_with_bystanders(run, 3 * run.seconds, _send_flood(run, traffic, capacity))


async def unread(run: Run) -> None:
    """Measure how soon streams that are never read are cut off, and what they cost meanwhile."""
    system = run.system
    assert system
    count = run.scaled(1000)
    seconds = Limits.read(Settings()).stall_s + 4 * run.seconds

    async def play(game: Game) -> None:
        opened, started_s = await _open_streams(system), time.perf_counter()
        left, cut_s = opened, 0.0
        load = asyncio.create_task(fixed_rate([game], _WATCHED_RATE, seconds))
        while not load.done():
            await asyncio.wait([load], timeout=_SAMPLE_S)
            if (now := await _open_streams(system)) < left:
                left, cut_s = now, time.perf_counter() - started_s
        run.note("Streams that are never read, a third on each transport", opened, "", at_least=count)
        run.note("- moves made in the game that they watch", (await load).rate, "/s")
        run.note("- cut off", 100 * (1 - left / opened), "%", at_least=100)
        run.note("- the last of them after", cut_s, "s")

    async with _measuring_recovery(run), run.games(1) as (game,):
        await game.start(endless=True)
        async with never_reading(run.gateways[0], system.rpc, game.id, count):
            while await _open_streams(system) < count:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            await _run_with_bystanders(run, seconds, play(game))


@asynccontextmanager
async def _measuring_recovery(run: Run) -> AsyncIterator[float]:
    """Measure capacity and memory before and after the block, and yield the capacity before."""
    assert run.system
    before = await _find_capacity(run)
    run.note("Capacity before the ordeal", before, "/s")
    run.note("- memory, with Postgres and NATS", sum(run.findings.memory_mb.values()), "MB")
    yield before
    run.note("The gateway is at rest again after", await _time_to_idle_s(run.system), "s")
    after = await _find_capacity(run)
    run.note("Capacity after it", after, "/s")
    run.note("- as a share of that before", after / before, "", at_least=0.8)
    run.note("- memory", sum(run.findings.memory_mb.values()), "MB")


async def _find_capacity(run: Run) -> float:
    """Measure throughput over the socket, where it is highest, and in new games, since later moves cost more."""
    async with run.games(run.scaled(_CAPACITY_GAMES)) as games:
        await closed_loop(games, run.seconds * WARM_UP)
        return (await run.measure(closed_loop(games, run.seconds / 2))).rate


async def _time_to_idle_s(system: System) -> float:
    """How long the gateway takes to work through what the clients sent before they left."""
    started_s, spent_s = time.perf_counter(), system.cpu_s()["gateway"]
    while True:
        await asyncio.sleep(_SAMPLE_S)
        before_s, spent_s = spent_s, system.cpu_s()["gateway"]
        if spent_s - before_s < _IDLE_CPU * _SAMPLE_S:
            return time.perf_counter() - started_s


async def _send_flood(run: Run, traffic: Flood, capacity: float) -> None:
    served_rates = []
    for _ in _THIRDS:
        served = traffic.outcomes[SERVED]
        took_s = await traffic.submit(OVERLOAD_FACTOR * capacity, run.seconds)
        served_rates.append((traffic.outcomes[SERVED] - served) / took_s)
    sent = {transport: bundle.sent - bundle.buffered() for transport, bundle in traffic.bundles.items()}
    rate = sum(sent.values()) / traffic.elapsed_s
    run.note("The flood that was sent", rate, "/s")
    run.note("- as a multiple of the capacity", round(rate / capacity, 1), "", at_least=OVERLOAD_FACTOR)
    for transport, bundle in traffic.bundles.items():
        run.note(f"- over {_NAMES[transport]}", sent[transport] / traffic.elapsed_s, "/s")
        for outcome in (SERVED, REFUSED, DROPPED):
            run.note(f"- - {outcome}", 100 * bundle.outcomes[outcome] / max(bundle.sent, 1), "%")
    for third, served_rate in zip(_THIRDS, served_rates, strict=True):
        run.note(f"Served in its {third} third", served_rate, "/s")
    for outcome, count in traffic.outcomes.items():
        if outcome not in (SERVED, REFUSED, DROPPED):
            run.findings.troubles.append(f"{count:,} of the flood got {outcome}, and not a result, a 429 or a 503.")


async def _run_with_bystanders(run: Run, seconds: float, stress_scenario: Coroutine[Any, Any, None]) -> None:
    """Run a stress scenario while a bystander plays over each transport and memory is sampled."""
    system = run.system
    assert system
    async with AsyncExitStack() as stack:
        bystanders = [
            await stack.enter_async_context(
                running_games(
                    run.gateways, _BYSTANDERS_GAMES, 1, transport, system.rpc if transport == "grpc" else None
                )
            )
            for transport in _NAMES
        ]
        async with asyncio.TaskGroup() as group:
            group.create_task(stress_scenario)
            peaks = group.create_task(_peaks_mb(system, seconds / len(_THIRDS)))
            plays = [group.create_task(fixed_rate(games, _BYSTANDERS_RATE, seconds)) for games in bystanders]
    waits_s = [wait_s for play in plays for wait_s in play.result().latencies_s]
    failed = sum(play.result().failures.total() for play in plays)
    run.note("Bystanders' moves that were made", 100 * len(waits_s) / (len(waits_s) + failed), "%")
    if waits_s:
        run.note("- their latency, p50", percentile_ms(waits_s, 50), "ms")
        run.note("- p99", percentile_ms(waits_s, 99), "ms")
    for third, peak in zip(_THIRDS, peaks.result(), strict=True):
        run.note(f"Peak memory in the {third} third", peak["all"], "MB")
        run.note("- the gateway's", peak["gateway"], "MB")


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
