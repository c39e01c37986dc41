"""Who is there. Queue groups would not do: NATS goes on handing a frozen member its share of the requests."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec
import nats.errors

from landlord.v1.bus import Presence

from ..clock import clock
from ..impairment import Impairment
from .connection import NatsConnection
from .nats_patches.fast_path import Message

BEAT_S = 0.5
SILENCE_S = 2.0
_GLANCE_S = 0.1
_CLOCK_SAMPLES = 20

_decode = msgspec.msgpack.Decoder(Presence).decode


class ReplicaRegistry:
    """The replicas heard lately, and this replica's own voice among them."""

    def __init__(self, connection: NatsConnection, service: str, replica: str) -> None:
        self._connection = connection
        self._service = service
        self._replica = replica
        self._present = False
        self._heard_at_s: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self._degraded: set[str] = set()
        self._troubles: dict[str, str] = {}
        self._clock_leads_s: dict[str, deque[float]] = {}
        self._clock_lead_s: dict[str, float] = {}
        self._awaited_in_vain: set[str] = set()
        self._anyone_heard_at_s = time.monotonic()
        self._arrival = asyncio.Event()
        self._departure = asyncio.Event()
        self.degraded_reason: Callable[[], str | None] = lambda: None
        """Why this replica cannot reach its database."""
        self.impairment = Impairment(on_begin=self.beat, is_degraded=lambda: self.degraded_reason() is not None)
        self.changes = 0
        """How often a replica has been heard that was not on the roll, or whose trouble had begun or ended."""

    @property
    def is_isolated(self) -> bool:
        """Whether nobody has been heard lately, not even this replica itself."""
        return time.monotonic() - self._anyone_heard_at_s > SILENCE_S

    async def listen(self) -> None:
        """Start to listen, and call the roll so as not to wait for the next beat."""
        await self._connection.subscribe("presence", self._on_presence)
        await self._connection.subscribe("roll_call", self._on_roll_call)
        await self._connection.subscribe(f"ping.{self._replica}", self._on_ping)
        self._connection.on_reconnection.append(self._call_the_roll)
        self._call_the_roll()

    def join(self) -> None:
        self._present = True
        self.beat()

    def beat(self) -> None:
        if not self._present:
            return
        degraded_reason = self.degraded_reason()
        self.impairment.expire()
        self._say(
            Presence(
                service=self._service,
                replica=self._replica,
                ailing=degraded_reason is not None,
                trouble=degraded_reason or self.impairment.cause,
                steady_s=clock.steady_s(),
                offset_s=clock.offset_s,
            )
        )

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
        if self._degraded and (sound := tuple(replica for replica in heard_at_s if replica not in self._degraded)):
            return sound
        return tuple(heard_at_s)

    def trouble(self, service: str) -> str | None:
        """Why a replica of the service that would be given calls is ailing or impaired, if one is."""
        return next((self._troubles[each] for each in self.replicas(service) if each in self._troubles), None)

    def is_impaired(self, service: str) -> bool:
        return any(each in self._troubles and each not in self._degraded for each in self.replicas(service))

    def clock_lead_s(self, replica: str) -> float:
        """How far a replica's steady clock is ahead of ours, at the least."""
        return self._clock_lead_s.get(replica, 0.0)

    async def wait_for(self, service: str, timeout_s: float) -> tuple[str, ...]:
        """The replicas of a service as soon as one can be called, or none if the time runs out.

        Once a wait has been in vain the next ones are brief, so that callers are told of an outage at once.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(min(timeout_s, _GLANCE_S) if service in self._awaited_in_vain else timeout_s):
                while not (self._connection.connected and (replicas := self.replicas(service))):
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
                await self._connection.request(f"ping.{replica}", b"", timeout_s)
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
        self._connection.publish("roll_call", b"")

    def _forget(self, service: str, replica: str) -> bool:
        self._degraded.discard(replica)
        for known in (self._troubles, self._clock_leads_s, self._clock_lead_s):
            known.pop(replica, None)
        if self._heard_at_s[service].pop(replica, None) is None:
            return False
        self._departure.set()
        return True

    def _say(self, presence: Presence) -> None:
        self._connection.publish("presence", msgspec.msgpack.encode(presence))

    def _on_presence(self, message: Message) -> None:
        presence = _decode(message.data)
        if presence.leaving:
            self._forget(presence.service, presence.replica)
        else:
            self.changes += presence.replica not in self._heard_at_s[presence.service]
            self._note_trouble(presence)
            self._compare_clocks(presence)
            self._heard_at_s[presence.service][presence.replica] = self._anyone_heard_at_s = time.monotonic()
            (self._degraded.add if presence.ailing else self._degraded.discard)(presence.replica)
            self._awaited_in_vain.discard(presence.service)
            self._arrival.set()

    def _note_trouble(self, beat: Presence) -> None:
        self.changes += self._troubles.pop(beat.replica, None) != beat.trouble
        if beat.trouble:
            self._troubles[beat.replica] = beat.trouble

    def _compare_clocks(self, beat: Presence) -> None:
        if beat.steady_s is None:
            return
        leads_s = self._clock_leads_s.setdefault(beat.replica, deque(maxlen=_CLOCK_SAMPLES))
        leads_s.append(beat.steady_s - clock.steady_s())
        # Time on the way makes a clock look slow, so the promptest heartbeat tells the most.
        self._clock_lead_s[beat.replica] = lead_s = max(leads_s)
        if beat.service == "board" and not beat.ailing:
            clock.set_from_board(lead_s + beat.offset_s)

    def _on_roll_call(self, _: Message) -> None:
        self.beat()

    def _on_ping(self, message: Message) -> None:
        self._connection.reply(message, b"")
