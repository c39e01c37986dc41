"""The front desk, to which every transport brings its requests."""

import asyncio
from contextlib import suppress

import msgspec

from landlord.errors import ProblemError
from landlord.runtime.bus.nats_patches.fast_path import Message
from landlord.runtime.limits import Limits
from landlord.runtime.service import Service
from landlord.runtime.tokens import Tokens
from landlord.v1.accounts_bus import Revocation

from .auth.authentication import Authenticator
from .client_ip import Addresses
from .health import Readiness
from .limits import AdaptiveConcurrencyLimiter, RateLimiter
from .links import Links
from .streams import Streams

_RECHECK_S = 1.0


class Gateway:
    def __init__(self, service: Service) -> None:
        self.bus = service.bus
        self.settings = service.settings
        self.limits = limits = Limits.read(service.settings)
        self.tokens = Tokens(service.settings.secret, *service.settings.old_secrets)
        self.authenticator = Authenticator(self.bus, self.tokens)
        self.addresses = Addresses(service.settings)
        self.streams = Streams(self.bus, limits)
        self.links = Links(service.settings)
        self.readiness = Readiness(service)
        self.by_address = RateLimiter(limits.rate_per_address, "address")
        """Each transport counts a request here first, so that one which is malformed or has a bad token counts too."""
        self.by_player = RateLimiter(limits.rate_per_player, "player")
        # Apart, so that a flood of new guests and games leaves room for the games in progress.
        self.game_limiter = AdaptiveConcurrencyLimiter(limits, on_shed=service.bus.registry.impairment.note)
        self.default_limiter = AdaptiveConcurrencyLimiter(limits)
        self.exports = asyncio.Semaphore(limits.exports)
        """An export is whole in memory while it is put together."""
        self.frames_in_flight = 0
        self.closing = asyncio.Event()
        """Set when sockets and streams of commands are to take no more."""

    async def finish_with_sockets(self, grace_s: float) -> None:
        """Take no more frames, and answer those in hand. Uvicorn waits for requests, but closes sockets at once."""
        self.closing.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(grace_s):
                while self.frames_in_flight:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)

    def hear_revocation(self, message: Message) -> None:
        self.authenticator.revoke(msgspec.msgpack.decode(message.data, type=Revocation).token_ids)
        self.streams.end_revoked(self.authenticator.is_revoked)

    async def enforce_revocations(self) -> None:
        await self.authenticator.ask_about_revocations(self.streams.credentials())
        self.streams.end_revoked(self.authenticator.is_revoked)

    async def catch_up_after_reconnection(self) -> None:
        """Find the revocations, and then the moves, that were announced while NATS was away."""
        await self.bus.connection.reconnection()
        # Matchmaking may be down, and must not keep the moves waiting. The next periodic check asks again.
        with suppress(ProblemError, TimeoutError):
            async with asyncio.timeout(_RECHECK_S):
                await self.enforce_revocations()
        await self.streams.catch_up()
