"""Health checks: the liveness probe `/healthz` and the readiness probe `/readyz`.

Ready means that a game could be created and played right now. gRPC's health service reports the same check.
"""

import asyncio
import time

from litestar import get
from litestar.handlers import HTTPRouteHandler

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.service import Service
from landlord.v1.bus import GameRequest, PlayerIds

_SERVICES = ("board", "trading", "matchmaking", "ledger")
_NO_SUCH_ID = "readiness"
_PROBE_TIMEOUT_S = 1.5
# Anyone may ask, and must not be able to load the database by asking often.
_PROBE_CACHE_S = 0.5


class Readiness:
    """Checks the gateway, the services and their databases, for `/readyz` and for gRPC's health service."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._probing = asyncio.Lock()
        self._probed_at_s = -_PROBE_CACHE_S
        self._probe_failure: str | None = None

    async def failure_reason(self) -> str | None:
        """Return why the server is not ready, in a sentence, or None if it is."""
        if not self._service.ready:
            return "The gateway is starting or stopping."
        registry = self._service.bus.registry
        if registry.impairment.cause:
            return registry.impairment.cause
        if missing := [name for name in _SERVICES if not self._service.bus.replicas(name)]:
            return f"Waiting to hear from: {', '.join(missing)}."
        for name in _SERVICES:
            if trouble := registry.trouble(name):
                return f"{name.capitalize()}: {trouble}"
        async with self._probing:
            if time.monotonic() - self._probed_at_s >= _PROBE_CACHE_S:
                self._probe_failure = await self._probe_databases()
                self._probed_at_s = time.monotonic()
            return self._probe_failure

    async def _probe_databases(self) -> str | None:
        """Look up an id that does not exist.

        A service whose database is down still sends heartbeats, but fails this.
        """
        try:
            async with asyncio.timeout(_PROBE_TIMEOUT_S):
                await self._service.bus.call(operations.FIND_PLAYERS, PlayerIds(players=[_NO_SUCH_ID]))
                await self._service.bus.call(operations.GET_SEQ, GameRequest(game_id=_NO_SUCH_ID))
        except TimeoutError:
            return "The services or their database are not answering."
        except ProblemError as problem:
            return None if problem.status == 404 else problem.detail
        return None


def probe_routes(readiness: Readiness) -> list[HTTPRouteHandler]:
    """Make the routes `/healthz` and `/readyz`."""

    @get("/healthz", is_probe=True)
    async def healthz() -> dict[str, str]:
        return {"status": "alive"}

    @get("/readyz", is_probe=True)
    async def readyz() -> dict[str, str]:
        if failure_reason := await readiness.failure_reason():
            raise errors.NOT_READY_SERVER(failure_reason=failure_reason)
        return {"status": "ready"}

    return [healthz, readyz]
