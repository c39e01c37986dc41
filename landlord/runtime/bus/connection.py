"""The connection to NATS. Subjects here are relative to the namespace."""

import asyncio
import itertools
import ssl
from collections.abc import Callable
from contextlib import suppress

import nats.errors
from nats.aio.subscription import Subscription
from prometheus_client import Counter, Gauge

from ..ids import new_id
from ..logs import log
from ..settings import NatsSettings, SettingsError
from .nats_credentials import CredentialsError, CredentialsFile
from .nats_patches.fast_path import Message, OnMessage, PatchedNatsClient
from .pending import OnLate, PendingRequests

_DROPPED = Counter("landlord_bus_dropped_total", "Messages dropped because NATS was not taking what was sent.")
_CONNECTED = Gauge("landlord_bus_connected", "1 while this replica is connected to NATS.")

_RECONNECT_WAIT_S = 0.25
_PING_INTERVAL_S = 2
_FLUSH_TIMEOUT_S = 2
_MAX_UNSENT_BYTES = 64 * 1024 * 1024


class NatsConnection:
    def __init__(self, namespace: str) -> None:
        self._prefix = f"{namespace}."
        self._client = PatchedNatsClient(self._on_loss)
        self._inbox = f"{self._prefix}inbox.{new_id()}."
        self._numbers = itertools.count()
        self._requests = PendingRequests()
        self._reconnected = asyncio.Event()
        self._last_error = ""
        self._has_hung_up = False
        self.on_reconnection: list[Callable[[], None]] = []
        self.closed = asyncio.Event()
        """Set if nats-py gives up for good, as it does on any error that the server reports."""

    @property
    def connected(self) -> bool:
        return self._client.is_connected and not self._has_hung_up

    @property
    def max_message_bytes(self) -> int:
        return self._client.max_payload

    async def connect(self, settings: NatsSettings, name: str) -> None:
        """Wait for NATS for as long as it takes, now and whenever the connection breaks.

        Raises SettingsError if the first connection fails in a way that waiting would not mend.
        """
        credentials = CredentialsFile(settings.credentials) if settings.credentials else None
        has_connected = False

        async def on_error(error: Exception) -> None:
            if not has_connected and (mistake := _mistake_behind(error, settings)):
                self._client.abort()
                raise SettingsError(mistake)
            self._log_trouble(error)

        await self._client.connect(
            settings.servers,
            name=name,
            user_jwt_cb=credentials.jwt if credentials else None,
            signature_cb=credentials.sign if credentials else None,
            max_reconnect_attempts=-1,
            reconnect_time_wait=_RECONNECT_WAIT_S,  # type: ignore[arg-type]  # It only goes to `asyncio.sleep`.
            ping_interval=_PING_INTERVAL_S,
            max_outstanding_pings=3,
            flush_timeout=_FLUSH_TIMEOUT_S,
            error_cb=on_error,
            reconnected_cb=self._on_reconnected,
            closed_cb=self._on_closed,
        )
        has_connected = True
        await self._client.listen(f"{self._inbox}*", self._requests.answer)
        _CONNECTED.set_function(lambda: self.connected)

    async def close(self) -> None:
        # nats-py would wait without end for a frozen server to take what is unsent.
        impatience = asyncio.get_running_loop().call_later(_FLUSH_TIMEOUT_S, self._client.abort)
        with suppress(OSError, RuntimeError):
            await self._client.close()
        impatience.cancel()
        self._on_loss()

    def hang_up(self) -> None:
        """Fail the requests that are out and all later ones, so that whoever waits is told before the process ends."""
        self._has_hung_up = True
        self._on_loss()

    async def reconnection(self) -> None:
        """Wait until the connection has been lost and made again since this last returned. It serves one waiter."""
        await self._reconnected.wait()
        self._reconnected.clear()

    async def subscribe(self, subject: str, on_message: OnMessage) -> Subscription:
        """Messages are handed over in order. The subscription outlives a reconnection."""
        return await self._client.listen(self._prefix + subject, on_message)

    def publish(self, subject: str, payload: bytes) -> None:
        self._send(self._prefix + subject, "", payload)

    def reply(self, request: Message, payload: bytes) -> None:
        if request.inbox:
            self._send(request.inbox, "", payload)

    def request(
        self, subject: str, payload: bytes, timeout_s: float, on_late: OnLate | None = None
    ) -> asyncio.Future[bytes]:
        """`on_late` is given the reply once that is late, and may fail it.

        nats-py's own `request` cannot be failed, waits on after the connection is lost, and buffers through an outage.
        """
        if not self.connected:
            raise nats.errors.ConnectionReconnectingError
        inbox = f"{self._inbox}{next(self._numbers)}"
        self._send(self._prefix + subject, inbox, payload)
        return self._requests.add(inbox, timeout_s, on_late)

    def _send(self, subject: str, inbox: str, payload: bytes) -> None:
        # Every message is retried or swept up by somebody, which beats a backlog of stale ones after an outage.
        if self._client.pending_data_size > _MAX_UNSENT_BYTES:
            _DROPPED.inc()
        elif self.connected:
            self._client.send(subject, inbox, payload)

    def _on_loss(self) -> None:
        self._requests.fail_all(nats.errors.ConnectionReconnectingError)

    def _log_trouble(self, error: Exception) -> None:
        description = str(error) or type(error).__name__
        # An outage brings the same error four times a second.
        if description != self._last_error:
            self._last_error = description
            log.warning("trouble with NATS", error=description)

    async def _on_reconnected(self) -> None:
        self._last_error = ""
        for greet in self.on_reconnection:
            greet()
        self._reconnected.set()
        log.info("reconnected to NATS")

    async def _on_closed(self) -> None:
        self.closed.set()


def _mistake_behind(error: Exception, settings: NatsSettings) -> str | None:
    """What the operator must change, if anything, for a connection that failed so."""
    if isinstance(error, CredentialsError):
        return str(error)
    if isinstance(error, nats.errors.SecureConnWantedError):
        return "LANDLORD_NATS_URL says tls://, and NATS does not offer TLS."
    if isinstance(error, ssl.SSLCertVerificationError):
        cause = error.verify_message.rstrip(".")
        return f"NATS's certificate is refused: {cause}. For a private authority, set SSL_CERT_FILE."
    if "Authorization Violation" not in str(error):
        return None
    if settings.credentials:
        return "NATS refuses the user in LANDLORD_NATS_CREDENTIALS."
    return "NATS refuses the user and password in LANDLORD_NATS_URL. In them, write % as %25."
