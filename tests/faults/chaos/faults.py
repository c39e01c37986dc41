"""The faults, and a seeded schedule of them. Each does its harm, holds it, and puts things back."""

import asyncio
import random
import signal
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from tests.support.read_only import set_read_only

from .site import Site

SERVERS = ("postgres", "nats")

_SIGNALS = {"kill": signal.SIGKILL, "restart": signal.SIGTERM}
# Postgres's own: SIGQUIT ends it and its backends as a crash would, so that it has to recover from its log.
_POSTGRES_SIGNALS = {"kill": signal.SIGQUIT, "restart": signal.SIGINT}
_HOLDS_S = (0.3, 1.0, 2.5, 4.0)
_DELAY_S = 0.15
_SKEWS_S = {"fast clock": 3, "slow clock": -40}


class Fault(NamedTuple):
    kind: str
    """`kill`, `restart`, `freeze`, `fast clock` or `slow clock`; Postgres's `read-only`; or a cable's `cut`, `stall`
    or `delay`."""
    target: str
    """A replica such as `board-1`, or a server."""
    link: str | None = None
    """Which of a replica's cables: `postgres`, `nats` or `clients`. A server's fault takes all that lead to it."""
    hold_s: float = 1.0

    def __str__(self) -> str:
        return f"{self.kind} {self.target}" + (f" to {self.link}" if self.link else "")


def deal(site: Site, seed: int, count: int) -> list[Fault]:
    """From a shuffled deck, so that even a short run has faults of many kinds."""
    whim, faults = random.Random(seed), []
    while len(faults) < count:
        deck = list(_deck(site, whim))
        whim.shuffle(deck)
        faults += [fault._replace(hold_s=whim.choice(_HOLDS_S)) for fault in deck]
    return faults[:count]


def _deck(site: Site, whim: random.Random) -> Iterator[Fault]:
    for server in SERVERS:
        yield from (Fault(kind, server) for kind in ("kill", "restart", "stall"))
    yield Fault("read-only", "postgres")
    # The board is where a move could be lost, so it gets a double share.
    for service in (*sorted({node.name for node in site.nodes}), "board"):
        labels = [node.label for node in site.replicas(service)]
        yield from (Fault(kind, whim.choice(labels)) for kind in ("kill", "freeze", "restart"))
        yield Fault(whim.choice(list(_SKEWS_S)), whim.choice(labels))
        links = {"gateway": ("nats", "clients"), "bots": ("nats",)}.get(service, SERVERS)
        for kind in ("cut", "stall", "delay"):
            yield Fault(kind, whim.choice(labels), whim.choice(links))


@asynccontextmanager
async def suffering(site: Site, fault: Fault) -> AsyncIterator[None]:
    node = next((node for node in site.nodes if node.label == fault.target), None)
    if fault.kind == "freeze":
        node.freeze()
        yield
        node.thaw()
    elif fault.kind in _SKEWS_S:
        # It comes back on a machine whose clock is wrong, and stays there for the rest of the run.
        await site.end(node, signal.SIGTERM)
        node.skew(_SKEWS_S[fault.kind])
        await site.start(node)
        yield
    elif fault.kind == "read-only":
        await set_read_only(site.servers["postgres"].url, True)
        yield
        await set_read_only(site.servers["postgres"].url, False)
    elif fault.kind in _SIGNALS and node:
        await site.end(node, _SIGNALS[fault.kind])
        yield
        await site.start(node)
    elif fault.kind in _SIGNALS:
        server = site.servers[fault.target]
        await site.end(server, (_POSTGRES_SIGNALS if fault.target == "postgres" else _SIGNALS)[fault.kind])
        yield
        await site.start_server(server)
    else:
        links = ("http", "grpc") if fault.link == "clients" else (fault.link or fault.target,)
        cables = [each.cables[link] for each in ([node] if node else site.nodes) for link in links]
        for cable in cables:
            {"cut": cable.cut, "stall": cable.stall, "delay": lambda cable=cable: cable.slow(_DELAY_S)}[fault.kind]()
        yield
        for cable in cables:
            cable.mend()


async def inflict(site: Site, faults: list[Fault], seconds: float, tell: Callable[[str], None]) -> None:
    """Spread evenly over the time. Faults overlap, but not on one target, so both replicas may be away at once."""
    busy: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
    started_s = time.monotonic()

    async def suffer(number: int, fault: Fault) -> None:
        await asyncio.sleep(number * seconds / len(faults))
        async with busy[fault.target]:
            tell(f"{time.monotonic() - started_s:6.1f} s  {number + 1:3}. {fault}, for {fault.hold_s} s")
            async with suffering(site, fault):
                await asyncio.sleep(fault.hold_s)

    async with asyncio.TaskGroup() as group:
        group.create_task(asyncio.sleep(seconds))
        for number, fault in enumerate(faults):
            group.create_task(suffer(number, fault))
