"""A receiver on loopback, which answers each path as it is told to."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.support.services.replicas import until


class Received(NamedTuple):
    headers: dict[str, str]
    body: bytes

    def verified(self, secret):
        return Webhook(secret).verify(self.body, self.headers)


def reply(status, body=b"", headers=""):
    async def answer(writer):
        writer.write(f"HTTP/1.1 {status} Whatever\r\n{headers}Content-Length: {len(body)}\r\n\r\n".encode() + body)

    return answer


async def silence(_):
    await asyncio.Event().wait()


class Receiver:
    def __init__(self):
        self.port = 0
        self.received = defaultdict(list)
        self.answers = {}
        self._tasks = []

    def url(self, path):
        return f"http://127.0.0.1:{self.port}{path}"

    async def wait_for(self, path, count=1):
        await until(lambda: len(self.received[path]) >= count)
        return self.received[path]

    @asynccontextmanager
    async def listening(self, tls=None):
        def accept(reader, writer):
            self._tasks.append(asyncio.create_task(self._serve(reader, writer)))

        async with await asyncio.start_server(accept, "127.0.0.1", 0, ssl=tls) as server:
            self.port = server.sockets[0].getsockname()[1]
            try:
                yield self
            finally:
                for task in self._tasks:
                    task.cancel()
                await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _serve(self, reader, writer):
        try:
            with suppress(OSError, asyncio.IncompleteReadError):
                request, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
                path = request.split()[1]
                self.received[path].append(Received(headers, await reader.readexactly(int(headers["content-length"]))))
                await self.answers.get(path, reply(204))(writer)
        finally:
            writer.close()
