"""nats-py's client, with the holes in its connecting stopped. All are in private methods: a test covers each."""

import asyncio
from collections.abc import Callable
from urllib.parse import unquote

from nats.aio.client import Client


class ReconnectingNatsClient(Client):
    def __init__(self, on_loss: Callable[[], None]) -> None:
        super().__init__()
        self._on_loss = on_loss

    def abort(self) -> None:
        """Drop the socket. Closing it would wait until a peer that has stopped reading took what is still unsent."""
        if writer := getattr(self._transport, "_io_writer", None):
            writer.transport.abort()

    def _setup_server_pool(self, connect_url: list[str]) -> None:
        """nats-py would send a URL's login still percent-encoded."""
        super()._setup_server_pool(connect_url)
        for server in self._server_pool:
            if server.url_credentials:
                user, password = server.url_credentials
                server.url_credentials = (unquote(user), password and unquote(password))

    async def _attempt_reconnect(self) -> None:
        self._on_loss()
        while not self.is_closed:
            self.abort()
            try:
                await super()._attempt_reconnect()
                return
            except (RuntimeError, PermissionError) as error:
                # From uvloop for a socket reset in the handshake, and from a firewall. Either ends nats-py's attempts.
                self._status = Client.RECONNECTING
                await self._error_cb(ConnectionError(error))
                await asyncio.sleep(self.options["reconnect_time_wait"])
