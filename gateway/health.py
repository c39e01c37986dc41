"""Whether a game could be created and played right now."""

import asyncio
import time

from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.service import Service
from landlord.v1.bus import GameRequest, PlayerIds

_SERVICES = ("board", "trading", "matchmaking", "ledger")
_NO_SUCH_ID = "readiness"
_PROBE_TIMEOUT_S = 1.5
# Anyone may ask, and must not be able to load the database by asking often.
_PROBE_LIFE_S = 0.5


class Readiness:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._probing = asyncio.Lock()
        self._probed_at_s = -_PROBE_LIFE_S
        self._probe_found: str | None = None

    async def failure_reason(self) -> str | None:
        """What stands in the way, in a sentence."""
        if not self._service.ready:
            return "The gateway is starting or stopping."
        roll = self._service.bus.registry
        if roll.impairment.cause:
            return roll.impairment.cause
        if unheard := [name for name in _SERVICES if not self._service.bus.replicas(name)]:
            return f"Waiting to hear from: {', '.join(unheard)}."
        for name in _SERVICES:
            if trouble := roll.trouble(name):
                return f"{name.capitalize()}: {trouble}"
        async with self._probing:
            if time.monotonic() - self._probed_at_s >= _PROBE_LIFE_S:
                self._probe_found = await self._probe_databases()
                self._probed_at_s = time.monotonic()
            return self._probe_found

    async def _probe_databases(self) -> str | None:
        """A service goes on announcing itself while its database is down, but cannot say that an id is not in it."""
        try:
            async with asyncio.timeout(_PROBE_TIMEOUT_S):
                await self._service.bus.call(operations.FIND_PLAYERS, PlayerIds(players=[_NO_SUCH_ID]))
                await self._service.bus.call(operations.GET_SEQ, GameRequest(game_id=_NO_SUCH_ID))
        except TimeoutError:
            return "The services or their database are not answering."
        except ProblemError as problem:
            return None if problem.status == 404 else problem.detail
        return None
