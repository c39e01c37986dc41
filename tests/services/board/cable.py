"""A relay to the tests' own NATS or Postgres, so that a replica can be cut off while the server stays up."""

import asyncio
from contextlib import suppress
from typing import Self
from urllib.parse import urlsplit

from landlord.cli.stack.ports import LOOPBACK


class Cable:
    def __init__(self, url: str) -> None:
        self._far_end = urlsplit(url)
        self._is_cut = False
        self._writers: list[asyncio.StreamWriter] = []

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._relay, LOOPBACK, 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._far_end._replace(netloc=f"{self._far_end.netloc.rpartition(':')[0]}:{port}").geturl()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.cut()
        self._server.close()

    def cut(self) -> None:
        self._is_cut = True
        while self._writers:
            self._writers.pop().transport.abort()

    def mend(self) -> None:
        self._is_cut = False

    async def _relay(self, near_reader: asyncio.StreamReader, near_writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(self._far_end.hostname, self._far_end.port)
        self._writers += [near_writer, far_writer]
        if self._is_cut:
            self.cut()
        await asyncio.gather(_copy(near_reader, far_writer), _copy(far_reader, near_writer))


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
