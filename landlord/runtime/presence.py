"""Who is there. Queue groups would not do: NATS goes on handing a frozen member its share of the requests."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec
import nats.errors

from landlord.v1.bus import Presence

from .brisk import Message
from .link import Link

BEAT_S = 0.5
SILENCE_S = 2.0
_GLANCE_S = 0.1

_decode = msgspec.msgpack.Decoder(Presence).decode


class Roll:
    """The replicas heard lately, and this replica's own voice among them."""

    def __init__(self, link: Link, service: str, replica: str) -> None:
        self._link = link
        self._service = service
        self._replica = replica
        self._present = False
        self._heard_at_s: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self._ailing: set[str] = set()
        self._awaited_in_vain: set[str] = set()
        self._anyone_heard_at_s = time.monotonic()
        self._arrival = asyncio.Event()
        self._departure = asyncio.Event()
        self.is_ailing: Callable[[], bool] = lambda: False
        self.newcomers = 0
        """How often a replica has been heard that was not on the roll."""

    @property
    def is_deaf(self) -> bool:
        """Whether nobody has been heard lately, not even this replica itself."""
        return time.monotonic() - self._anyone_heard_at_s > SILENCE_S

    async def listen(self) -> None:
        """Start to listen, and call the roll so as not to wait for the next beat."""
        await self._link.subscribe("presence", self._on_presence)
        await self._link.subscribe("roll_call", self._on_roll_call)
        await self._link.subscribe(f"ping.{self._replica}", self._on_ping)
        self._link.on_reconnection.append(self._call_the_roll)
        self._call_the_roll()

    def join(self) -> None:
        self._present = True
        self.beat()

    def beat(self) -> None:
        if self._present:
            self._say(Presence(service=self._service, replica=self._replica, ailing=self.is_ailing()))

    def leave(self) -> None:
        self._present = False
        self.report_gone(self._service, self._replica)

    def report_gone(self, service: str, replica: str) -> None:
        """Have everyone pass a replica over until it is heard again."""
        if self._forget(service, replica) or replica == self._replica:
            self._say(Presence(service=service, replica=replica, leaving=True))

    def replicas(self, service: str) -> tuple[str, ...]:
        """Without those that are ailing, unless all are."""
        heard_at_s = self._heard_at_s[service]
        oldest_s = time.monotonic() - SILENCE_S
        for replica in tuple(heard_at_s):
            if heard_at_s[replica] < oldest_s:
                self._forget(service, replica)
        if self._ailing and (sound := tuple(replica for replica in heard_at_s if replica not in self._ailing)):
            return sound
        return tuple(heard_at_s)

    async def wait_for(self, service: str, timeout_s: float) -> tuple[str, ...]:
        """The replicas of a service as soon as one can be called, or none if the time runs out.

        Once a wait has been in vain the next ones are brief, so that callers are told of an outage at once.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(min(timeout_s, _GLANCE_S) if service in self._awaited_in_vain else timeout_s):
                while not (self._link.connected and (replicas := self.replicas(service))):
                    self._arrival.clear()
                    await self._arrival.wait()
                return replicas
        self._awaited_in_vain.add(service)
        return ()

    async def departure(self) -> None:
        """Wait until a replica has left the roll since this last returned. It serves one waiter."""
        await self._departure.wait()
        self._departure.clear()

    async def ping(self, services: Mapping[str, str], timeout_s: float) -> list[str]:
        """Of these replicas, each given with its service, those that answer now."""

        async def answers(replica: str) -> bool:
            try:
                await self._link.request(f"ping.{replica}", b"", timeout_s)
            except nats.errors.NoRespondersError:
                self.report_gone(services[replica], replica)
                return False
            except nats.errors.Error:
                return False
            return True

        answered = await asyncio.gather(*map(answers, services))
        return [replica for replica, has_answered in zip(services, answered, strict=True) if has_answered]

    def _call_the_roll(self) -> None:
        # Those who could not be heard may have been there all along.
        self._awaited_in_vain.clear()
        self._link.publish("roll_call", b"")

    def _forget(self, service: str, replica: str) -> bool:
        self._ailing.discard(replica)
        if self._heard_at_s[service].pop(replica, None) is None:
            return False
        self._departure.set()
        return True

    def _say(self, presence: Presence) -> None:
        self._link.publish("presence", msgspec.msgpack.encode(presence))

    def _on_presence(self, message: Message) -> None:
        presence = _decode(message.data)
        if presence.leaving:
            self._forget(presence.service, presence.replica)
        else:
            self.newcomers += presence.replica not in self._heard_at_s[presence.service]
            self._heard_at_s[presence.service][presence.replica] = self._anyone_heard_at_s = time.monotonic()
            (self._ailing.add if presence.ailing else self._ailing.discard)(presence.replica)
            self._awaited_in_vain.discard(presence.service)
            self._arrival.set()

    def _on_roll_call(self, _: Message) -> None:
        self.beat()

    def _on_ping(self, message: Message) -> None:
        self._link.reply(message, b"")
