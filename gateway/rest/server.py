"""Uvicorn, inside the gateway's own event loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn

from landlord.runtime.settings import SettingsError

from ..desk import Desk
from ..limits import MAX_MESSAGE_BYTES
from ..links import address
from .app import create_app
from .protocol import Protocol

# Longer than the minute for which proxies keep an idle connection, so that it is never we who close it under them.
_KEEP_ALIVE_S = 75
_STALL_TIMEOUT_MS = 60_000


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave the signals to the runtime."""
        yield

    def retire_connections(self) -> None:
        """Have each next reply say `Connection: close`, so that no client sends on a connection as we close it."""
        self.server_state.lame_duck = True
        for connection in list(self.server_state.connections):
            connection.retire(within=0)


@asynccontextmanager
async def serving(desk: Desk, host: str, port: int, grace_s: int) -> AsyncIterator[Callable[[], None]]:
    config = uvicorn.Config(
        create_app(desk),
        interface="asgi3",
        http=Protocol,
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        # It would compress each frame again for every client.
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_S,
        timeout_graceful_shutdown=grace_s,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([_listen(host, port)]))
    try:
        yield server.retire_connections
    finally:
        server.should_exit = True
        await task


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SettingsError(
            f"Cannot serve HTTP on {address(host, port)}: {error.strerror}. Check LANDLORD_HOST and LANDLORD_PORT."
        ) from error
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit it. ASGI has no way to drop a client that has stopped reading, but the kernel has.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALL_TIMEOUT_MS)
    return listener
