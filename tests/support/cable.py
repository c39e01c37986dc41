"""A relay on loopback to one of the tests' own servers, which can be cut, stalled or slowed while the server is up."""

import asyncio
from collections import deque
from typing import Self
from urllib.parse import urlsplit

from landlord.localstack.ports import LOOPBACK, free_port


class Cable:
    def __init__(self, url: str) -> None:
        far_end = urlsplit(url)
        assert far_end.hostname == LOOPBACK
        self.far_port = far_end.port
        self.port = free_port()
        self.url = far_end._replace(netloc=f"{far_end.netloc.rpartition(':')[0]}:{self.port}").geturl()
        self.is_cut = self.is_stalled = False
        self.delay_s = 0.0
        self.ends: set[_End] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.get_running_loop().create_server(lambda: _End(self), LOOPBACK, self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.cut()
        self._server.close()

    def cut(self) -> None:
        """Break every connection, losing what is on its way, and each new one."""
        self.is_cut = True
        self.drop()

    def drop(self) -> None:
        for end in list(self.ends):
            end.transport.abort()

    def stall(self) -> None:
        """Carry nothing and break nothing, like a frozen server or a network that drops packets."""
        self.is_stalled = True
        for end in self.ends:
            end.transport.pause_reading()

    def slow(self, delay_s: float) -> None:
        self.delay_s = delay_s

    def mend(self) -> None:
        self.is_cut, self.is_stalled, self.delay_s = False, False, 0.0
        for end in list(self.ends):
            end.listen()


class _End(asyncio.Protocol):
    """One of a connection's two sockets. What it reads goes to the other, in order."""

    def __init__(self, cable: Cable, other: "_End | None" = None) -> None:
        self._cable = cable
        self._other = other
        self._on_the_way: deque[bytes] = deque()

    def connection_made(self, transport) -> None:
        self.transport: asyncio.Transport = transport
        self._cable.ends.add(self)
        if self._cable.is_cut:
            transport.abort()
        elif self._other is None:
            self._dialling = asyncio.create_task(self._dial())

    def listen(self) -> None:
        if not self.transport.is_closing():
            self.transport.resume_reading()
        self._pass_on(len(self._on_the_way))

    def data_received(self, data: bytes) -> None:
        self._on_the_way.append(data)
        if self._cable.is_stalled:
            self.transport.pause_reading()
        elif self._cable.delay_s:
            asyncio.get_running_loop().call_later(self._cable.delay_s, self._pass_on, 1)
        else:
            self._pass_on(len(self._on_the_way))

    def connection_lost(self, _: Exception | None) -> None:
        self._cable.ends.discard(self)
        if self._other:
            self._pass_on(len(self._on_the_way))
            self._other.transport.close()

    async def _dial(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            _, self._other = await loop.create_connection(
                lambda: _End(self._cable, self), LOOPBACK, self._cable.far_port
            )
        except OSError:
            self.transport.abort()
            return
        if self.transport.is_closing():
            self._other.transport.close()
        self._pass_on(len(self._on_the_way))

    def _pass_on(self, count: int) -> None:
        if self._other and not self._other.transport.is_closing() and not self._cable.is_stalled:
            for _ in range(min(count, len(self._on_the_way))):
                self._other.transport.write(self._on_the_way.popleft())
