"""Baselines to judge a figure against: the machine's echo and commit rates, measured in the same run."""

from contextlib import AsyncExitStack
from functools import partial

from .clients.http import Address
from .games import Transport, open_client
from .loads import WARM_UP, repeat
from .run import Run
from .system import System

ECHOES, ECHO_ALONE, COMMITS = "Echoes a second", "One echo alone, microseconds", "Postgres's commits a second"

_CONCURRENCY = 200
_SHARE_OF_THE_TIME = 0.2


async def measure_baselines(run: Run, transport: Transport) -> None:
    """Measure the baselines and add them to the run's findings.

    Over REST the echo is `/healthz`, which is the only baseline that a remote deployment has.
    """
    baselines, seconds = run.findings.baselines, run.seconds * _SHARE_OF_THE_TIME
    if transport == "rest":
        baselines |= await _echo(run, transport, run.gateways[0], seconds)
    elif run.system:
        server = run.system.start_echo()
        baselines |= await _echo(run, transport, server.rpc if transport == "grpc" else server.address, seconds)
    if run.system:
        baselines[COMMITS] = await _commit_rate(run.system, seconds)


async def _echo(run: Run, transport: Transport, address: Address, seconds: float) -> dict[str, int]:
    """Round trips that do no work, from the same client over as many connections."""
    async with AsyncExitStack() as stack:
        clients = [await open_client(transport, address) for _ in range(run.plan.connections)]
        for client in clients:
            stack.push_async_callback(client.close)
        calls = [partial(clients[each % len(clients)].echo, f"{each:022}") for each in range(run.scaled(_CONCURRENCY))]
        await repeat(calls, seconds * WARM_UP)
        together, alone = await repeat(calls, seconds), await repeat(calls[:1], seconds * WARM_UP)
    return {ECHOES: round(together.rate), ECHO_ALONE: round(1000 * alone.percentile_ms(50))}


async def _commit_rate(system: System, seconds: float) -> int:
    """Commits a second, of one row each, on one connection."""
    async with system.database() as database:
        await database.execute("CREATE TABLE baseline (id serial PRIMARY KEY, events bytea)")
        commit = partial(database.execute, "INSERT INTO baseline (events) VALUES ($1)", bytes(400))
        return round((await repeat([commit], seconds)).rate)
