"""Connection limits for HTTP and WebSockets, and the periodic sweep that drops stalled clients."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Protocol

from prometheus_client import Counter, Gauge

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.counts import SparseCounter
from landlord.runtime.limits import Limits

from ..client_ip import ClientIpResolver
from ..limits.open_files import SPARE_FILES

SWEEP_S = 1.0
_SWEPT_PER_ITERATION = 200

_OPEN = Gauge("landlord_open_connections", "HTTP connections and WebSockets that are open.")
_CUT_OFF = Counter("landlord_connections_cut_total", "Connections that the gateway has cut off.", ["cause"])


class Waiter(Protocol):
    """A protocol that is waiting for its client, with a deadline."""

    def give_up(self) -> None:
        """Stop waiting, because the deadline has passed."""


@dataclass(slots=True)
class Connection:
    """The state of one open connection."""

    address: str | None
    waiter: Waiter | None
    """Is told to give up once the deadline `due_at_s` has passed."""
    due_at_s: float = math.inf
    refusal: ProblemError | None = None
    """The error for its request, if it is over a connection limit."""
    unsent_bytes: int = 0
    stalled_since_s: float = math.inf


class Connections:
    """Tracks the open connections, and enforces the limits on their number, their deadlines and their unsent bytes."""

    def __init__(
        self,
        limits: Limits,
        client_ips: ClientIpResolver,
        capacity: int,
        on_shed: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`on_shed` is given the cause whenever a connection is refused because the gateway is full."""
        self.limits = limits
        self._client_ips = client_ips
        self._capacity = capacity
        self._on_shed = on_shed
        self._open: dict[asyncio.Transport, Connection] = {}
        self._by_address = SparseCounter()
        self._refused = 0

    def add(self, transport: asyncio.Transport, peer: str | None, waiter: Waiter) -> Connection:
        """Register a connection. One that is over a limit gets a `refusal`, or is dropped if spare files run short."""
        connection = Connection(self._client_ips.of_connection(peer), waiter)
        connection.refusal = self._check_capacity(connection.address)
        self._open[transport] = connection
        _OPEN.inc()
        if connection.refusal is None:
            self._by_address.add(connection.address)
            return connection
        self._refused += 1
        if self._refused > SPARE_FILES // 2:
            cut_off(transport, "no_room")
        return connection

    def remove(self, transport: asyncio.Transport) -> None:
        """Unregister a connection that has closed."""
        connection = self._open.pop(transport)
        _OPEN.dec()
        if connection.refusal is None:
            self._by_address.remove(connection.address)
        else:
            self._refused -= 1

    async def sweep(self) -> None:
        """Time out overdue connections, and drop those that have stopped reading.

        One pass over all of them costs less than a timer for each request and each frame.
        """
        now_s, backed_up = monotonic(), []
        for number, (transport, connection) in enumerate(list(self._open.items()), start=1):
            if not number % _SWEPT_PER_ITERATION:
                await asyncio.sleep(0)
            if now_s > connection.due_at_s and connection.waiter:
                connection.waiter.give_up()
            before, connection.unsent_bytes = connection.unsent_bytes, transport.get_write_buffer_size()
            if not connection.unsent_bytes:
                continue
            if not before or connection.unsent_bytes < before:
                connection.stalled_since_s = now_s
            if now_s - connection.stalled_since_s >= self.limits.stall_s:
                cut_off(transport, "stalled")
            else:
                backed_up.append((transport, connection))
        self._shed_unsent(backed_up)

    def _shed_unsent(self, backed_up: list[tuple[asyncio.Transport, Connection]]) -> None:
        """Drop connections until the unsent bytes fit their limit, the longest stalled first."""
        excess_bytes = sum(connection.unsent_bytes for _, connection in backed_up) - self.limits.unsent_bytes
        for transport, connection in sorted(
            backed_up, key=lambda pair: (pair[1].stalled_since_s, -pair[1].unsent_bytes)
        ):
            if excess_bytes <= 0:
                return
            excess_bytes -= connection.unsent_bytes
            cut_off(transport, "memory")

    def _check_capacity(self, address: str | None) -> ProblemError | None:
        if address is not None and self._by_address[address] >= (limit := self.limits.connections_per_address):
            return errors.TOO_MANY_CONNECTIONS(limit=limit)
        if len(self._open) - self._refused >= self._capacity:
            self._on_shed("The gateway has too many connections open.")
            return errors.OVERLOADED_CONNECTIONS()
        return None


def cut_off(transport: asyncio.Transport, cause: str) -> None:
    """Abort a connection, and count the cause. `close` would wait for the client to read what is unsent."""
    _CUT_OFF.labels(cause).inc()
    transport.abort()
