"""Every open HTTP connection and WebSocket, and the sweep that cuts off those whose clients have stopped."""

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

from ..client_ip import Addresses
from ..limits.open_files import SPARE_FILES

SWEEP_S = 1.0
_SWEPT_PER_TURN = 200

_OPEN = Gauge("landlord_open_connections", "HTTP connections and WebSockets that are open.")
_CUT_OFF = Counter("landlord_connections_cut_total", "Connections that the gateway has cut off.", ["cause"])


class Waiter(Protocol):
    def give_up(self) -> None: ...


@dataclass(slots=True)
class Connection:
    address: str | None
    waiter: Waiter | None
    """Is told once `due_at_s` has passed."""
    due_at_s: float = math.inf
    refusal: ProblemError | None = None
    """If there is no room for it, what its request is to be told."""
    unsent_bytes: int = 0
    stalled_since_s: float = math.inf


class Connections:
    def __init__(
        self, limits: Limits, addresses: Addresses, room: int, on_shed: Callable[[str], None] = lambda _: None
    ) -> None:
        """`on_shed` is given the cause whenever a connection is refused for lack of room."""
        self.limits = limits
        self._addresses = addresses
        self._room = room
        self._on_shed = on_shed
        self._open: dict[asyncio.Transport, Connection] = {}
        self._by_address = SparseCounter()
        self._refused = 0

    def add(self, transport: asyncio.Transport, peer: str | None, waiter: Waiter) -> Connection:
        connection = Connection(self._addresses.of_connection(peer), waiter)
        connection.refusal = self._refusal(connection.address)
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
        connection = self._open.pop(transport)
        _OPEN.dec()
        if connection.refusal is None:
            self._by_address.remove(connection.address)
        else:
            self._refused -= 1

    async def sweep(self) -> None:
        """One pass over all costs less than a timer for each request and each frame."""
        now_s, backed_up = monotonic(), []
        for number, (transport, connection) in enumerate(list(self._open.items()), start=1):
            if not number % _SWEPT_PER_TURN:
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
        """Those that have taken nothing for longest go first."""
        excess_bytes = sum(connection.unsent_bytes for _, connection in backed_up) - self.limits.unsent_bytes
        for transport, connection in sorted(
            backed_up, key=lambda pair: (pair[1].stalled_since_s, -pair[1].unsent_bytes)
        ):
            if excess_bytes <= 0:
                return
            excess_bytes -= connection.unsent_bytes
            cut_off(transport, "memory")

    def _refusal(self, address: str | None) -> ProblemError | None:
        if address is not None and self._by_address[address] >= (most := self.limits.connections_per_address):
            return errors.TOO_MANY_CONNECTIONS(most=most)
        if len(self._open) - self._refused >= self._room:
            self._on_shed("The gateway has too many connections open.")
            return errors.OVERLOADED_CONNECTIONS()
        return None


def cut_off(transport: asyncio.Transport, cause: str) -> None:
    """`close` would wait for the client to take what is unsent."""
    _CUT_OFF.labels(cause).inc()
    transport.abort()
