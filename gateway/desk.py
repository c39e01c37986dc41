"""The front desk, to which every transport brings its requests."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeAlias

import msgspec

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.runtime.brisk import Message
from landlord.runtime.limits import Limits
from landlord.runtime.service import Service
from landlord.runtime.tokens import Tokens
from landlord.v1.accounts_bus import Revocation

from .addresses import Addresses
from .admission import Rate, Workload
from .callers import Caller, Doorkeeper, token_revoked
from .links import Links
from .readiness import Readiness
from .streams import OrderedStream, Streams
from .visits import Visit

Answer: TypeAlias = Callable[["Desk", Any, Caller], Awaitable[Any]]

_RECHECK_S = 1.0


class Desk:
    def __init__(self, service: Service) -> None:
        self.bus = service.bus
        self.settings = service.settings
        self.limits = limits = Limits.read(service.settings)
        self.tokens = Tokens(service.settings.secret, *service.settings.old_secrets)
        self.doorkeeper = Doorkeeper(self.bus, self.tokens)
        self.addresses = Addresses(service.settings)
        self.streams = Streams(self.bus, limits)
        self.links = Links(service.settings)
        self.readiness = Readiness(service)
        self.by_address = Rate(limits.rate_per_address, "address")
        """Each transport counts a request here first, so that one which is malformed or has a bad token counts too."""
        self._by_player = Rate(limits.rate_per_player, "player")
        # Apart, so that a flood of new guests and games leaves room for the games in progress.
        self.play = Workload(limits, on_shed=service.bus.roll.impairment.note)
        self.lobby = Workload(limits)
        self.exports = asyncio.Semaphore(limits.exports)
        """An export is whole in memory while it is put together."""
        self._frames_in_hand = 0
        self.closing = asyncio.Event()
        """Set when sockets and streams of commands are to take no more."""

    async def serve(self, answer: Answer, request: object, caller: Caller, visit: Visit) -> Any:
        """Answer a request that has passed intake, unless there is too much to do already."""
        player = visit.player = caller.player
        visit.game_id = getattr(request, "game_id", None)
        if isinstance(request, v1.SendCommandRequest) and not request.dry_run:
            visit.action = str(request.action.__struct_config__.tag)
        if self.closing.is_set() and visit.transport == "socket":
            raise errors.STOPPING_SOCKET()
        if player is not None:
            self._by_player.count(player)
        workload, holder = self.play if visit.game_id else self.lobby, player or caller.address
        self._frames_in_hand += visit.transport == "socket"
        try:
            taken_at_s = await workload.take_in_turn(holder)
            try:
                caller = await self.doorkeeper.vet(caller)
                visit.player = caller.player
                reply = await answer(self, request, caller)
                # A revocation that came while the stream was being opened found nothing to end.
                if isinstance(reply, OrderedStream) and self.doorkeeper.is_revoked(caller.credential):
                    reply.cut_short(token_revoked())
                return reply
            finally:
                workload.release(holder, taken_at_s)
        finally:
            self._frames_in_hand -= visit.transport == "socket"

    async def finish_with_sockets(self, grace_s: float) -> None:
        """Take no more frames, and answer those in hand. Uvicorn waits for requests, but closes sockets at once."""
        self.closing.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(grace_s):
                while self._frames_in_hand:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)

    def hear_revocation(self, message: Message) -> None:
        self.doorkeeper.revoke(msgspec.msgpack.decode(message.data, type=Revocation).token_ids)
        self.streams.end_revoked(self.doorkeeper.is_revoked)

    async def enforce_revocations(self) -> None:
        await self.doorkeeper.ask_about_revocations(self.streams.credentials())
        self.streams.end_revoked(self.doorkeeper.is_revoked)

    async def catch_up_after_reconnection(self) -> None:
        """Find the revocations, and then the moves, that were announced while NATS was away."""
        await self.bus.link.reconnection()
        # Matchmaking may be down, and must not keep the moves waiting. The next periodic check asks again.
        with suppress(ProblemError, TimeoutError):
            async with asyncio.timeout(_RECHECK_S):
                await self.enforce_revocations()
        await self.streams.catch_up()
