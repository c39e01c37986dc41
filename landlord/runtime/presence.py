"""Who is there. Queue groups would not do: NATS goes on handing a frozen member its share of the requests."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

import msgspec
import nats.errors
from nats.aio.msg import Msg

from landlord.v1.bus import Presence

from .link import Link

BEAT_S = 0.5
SILENCE_S = 2.0

_decode = msgspec.msgpack.Decoder(Presence).decode


class Roll:
    """The replicas heard lately, and this replica's own voice among them."""

    def __init__(self, link: Link, service: str, replica: str) -> None:
        self._link = link
        self._replica = replica
        self._here = msgspec.msgpack.encode(Presence(service=service, replica=replica, leaving=False))
        self._goodbye = msgspec.msgpack.encode(Presence(service=service, replica=replica, leaving=True))
        self._present = False
        self._heard_at_s: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self._arrival = asyncio.Event()
        self.newcomers = 0
        """How often a replica has been heard that was not on the roll."""

    async def listen(self) -> None:
        """Start to listen, and call the roll so as not to wait for the next beat."""
        await self._link.subscribe("presence", self._on_presence)
        await self._link.subscribe("roll_call", self._on_roll_call)
        await self._link.subscribe(f"ping.{self._replica}", self._on_ping)
        await self._link.publish("roll_call", b"")

    async def join(self) -> None:
        self._present = True
        await self.beat()

    async def beat(self) -> None:
        if self._present:
            await self._link.publish("presence", self._here)

    async def leave(self) -> None:
        self._present = False
        await self._link.publish("presence", self._goodbye)

    def replicas(self, service: str) -> tuple[str, ...]:
        heard_at_s = self._heard_at_s[service]
        oldest_s = time.monotonic() - SILENCE_S
        for replica in [replica for replica, at_s in heard_at_s.items() if at_s < oldest_s]:
            del heard_at_s[replica]
        return tuple(heard_at_s)

    async def wait_for(self, service: str, timeout_s: float) -> tuple[str, ...]:
        """The replicas of a service as soon as there is one, or none if the time runs out."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout_s):
                while not self.replicas(service):
                    self._arrival.clear()
                    await self._arrival.wait()
        return self.replicas(service)

    async def ping(self, replicas: Sequence[str], timeout_s: float) -> list[str]:
        """Those that answer now. The roll itself goes on listing a dead replica for `SILENCE_S`."""

        async def answers(replica: str) -> bool:
            try:
                await self._link.request(f"ping.{replica}", b"", timeout_s)
            except nats.errors.Error:
                return False
            return True

        if not self._link.connected:
            return []
        answered = await asyncio.gather(*map(answers, replicas))
        return [replica for replica, has_answered in zip(replicas, answered, strict=True) if has_answered]

    def forget(self, service: str, replica: str) -> None:
        """Pass a replica over until it is heard again."""
        self._heard_at_s[service].pop(replica, None)

    async def _on_presence(self, message: Msg) -> None:
        presence = _decode(message.data)
        if presence.leaving:
            self.forget(presence.service, presence.replica)
        else:
            self.newcomers += presence.replica not in self._heard_at_s[presence.service]
            self._heard_at_s[presence.service][presence.replica] = time.monotonic()
            self._arrival.set()

    async def _on_roll_call(self, _: Msg) -> None:
        await self.beat()

    async def _on_ping(self, message: Msg) -> None:
        await self._link.reply(message, b"")
