"""Outage tracking: the spans of time that no game clock is charged for.

Twice a second, and before any clock fires, each board replica pings the services that play needs, and writes a pulse in
Postgres for each that has answered. That takes a running board service, NATS and Postgres, so the loss of any of them
leaves a gap in a service's pulses, and whichever replica writes the next one records the gap as an outage. A service
also gets no pulse while one of its replicas is impaired: it answers pings, but fails or sheds commands.
"""

import asyncio
from bisect import bisect_right
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from landlord import rules
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.discovery import SILENCE_S
from landlord.runtime.clock import clock
from landlord.runtime.db.pool import Database, DatabaseOutage

_BOARD, _GATEWAY, _TRADING, _BOTS = _SERVICES = ("board", "gateway", "trading", "bots")
_PING_TIMEOUT_S = 0.5
_SILENCE = timedelta(seconds=SILENCE_S)

# A short gap counts too if no replica has lived through it, or if this replica was cut off and no other stepped in.
# A pulse that lies ahead was written before the clock was set back, and would hide every gap until then.
_PULSE = """
    WITH answered AS (
        SELECT service, array_agg(replica) AS replicas
        FROM unnest($1::text[], $2::text[]) AS answer (service, replica) GROUP BY service
    ), was AS (
        SELECT service, at, answered.replicas,
            $3 - at > $4 OR NOT pulses.replicas && answered.replicas OR coalesce(at < $5, false) AS is_outage
        FROM service_pulses AS pulses JOIN answered USING (service) WHERE at < $3 OR at > now() + $4
        ORDER BY service FOR UPDATE OF pulses
    ), written AS (
        UPDATE service_pulses AS pulses
        SET at = $3, replicas = was.replicas, outage_count = outage_count + is_outage::integer
        FROM was WHERE pulses.service = was.service
    )
    INSERT INTO service_outages (service, started_at, ended_at) SELECT service, at, $3 FROM was WHERE is_outage
"""
# No clock runs for longer than a year.
_RECENT = "SELECT * FROM service_outages WHERE ended_at > now() - interval '366 days' ORDER BY ended_at"


class Outages:
    """Writes the services' pulses, and knows the past outages and those in progress."""

    def __init__(self, bus: Bus, database: Database) -> None:
        self._bus = bus
        self._database = database
        self._checking = asyncio.Lock()
        self._checked_at = datetime.min.replace(tzinfo=UTC)
        self._checks_begun = self._last_settled = 0
        self._last_failure: DatabaseOutage | None = None
        self._registry_changes, self._clock_steps = 0, clock.steps
        self._impaired: set[str] = set()
        self._cut_off_at: datetime | None = None
        self._past: list[rules.Outage] = []
        self._outage_count = 0
        # The services that did not answer at the last check, each with its last pulse.
        self._silent_since = dict.fromkeys(_SERVICES, self._checked_at)

    @property
    def players_can_move(self) -> bool:
        """Whether players could move, at the last check."""
        return _BOARD not in self._silent_since and _GATEWAY not in self._silent_since

    @property
    def market_is_open(self) -> bool:
        """Whether players could also bid and answer offers, at the last check."""
        return self.players_can_move and _TRADING not in self._silent_since

    @property
    def bots_can_move(self) -> bool:
        """Whether the bots service answered, at the last check."""
        return _BOTS not in self._silent_since

    def since(self, start: datetime, now: datetime) -> list[rules.Outage]:
        """Return the outages that reach past `start`, with any that is still going on."""
        outages = self._past[bisect_right(self._past, start, key=lambda outage: outage.end) :]
        for service, pulse_at in self._silent_since.items():
            if service in self._impaired or self._checked_at - pulse_at > _SILENCE:
                outages.append(_outage(service, pulse_at, now))
        return outages

    async def catch_up(self) -> None:
        """Check now if an outage may just have ended. The rules credit none that lies before a game's last move."""
        if self._is_behind():
            await self.check(unless=lambda: not self._is_behind())

    async def check(self, unless: Callable[[], bool] = lambda: False) -> None:
        """Ping the services, write their pulses and read the outages. Raises `DatabaseOutage`.

        One check serves all who asked before it began. If each made its own, a slow replica would never catch up.
        """
        begun = self._checks_begun
        async with self._checking:
            if unless():
                return
            if self._last_settled <= begun:
                self._checks_begun += 1
                try:
                    await self._check()
                    self._last_settled, self._last_failure = self._checks_begun, None
                except DatabaseOutage as outage:
                    self._last_settled, self._last_failure = self._checks_begun, outage
                    raise
            elif self._last_failure:
                raise DatabaseOutage(self._last_failure.cause)

    def _is_behind(self) -> bool:
        return (
            self._registry_changes != self._bus.registry.changes
            or self._clock_steps != clock.steps
            or self._cut_off_at is not None
            or clock.now() - self._checked_at > _SILENCE
        )

    async def _check(self) -> None:
        now, registry_changes = clock.now(), self._bus.registry.changes
        if self._clock_steps != clock.steps:
            # Nobody had the time that the clock has skipped.
            self._clock_steps, self._cut_off_at = clock.steps, now
        answers = await self._ping()
        impaired = set(filter(self._bus.registry.is_impaired, _SERVICES))
        answers = [(service, replica) for service, replica in answers if service not in impaired]
        try:
            if answers:
                await self._database.execute(_PULSE, *zip(*answers, strict=True), now, _SILENCE, self._cut_off_at)
            await self._read(now)
        except DatabaseOutage:
            self._cut_off_at = now
            raise
        self._checked_at, self._registry_changes, self._impaired = now, registry_changes, impaired
        self._cut_off_at = None if self._bus.connection.connected else now

    async def _ping(self) -> list[tuple[str, str]]:
        services = {replica: service for service in _SERVICES for replica in self._bus.replicas(service)}
        # A replica that is starting is not in the registry yet.
        services[self._bus.replica] = _BOARD
        return [(services[replica], replica) for replica in await self._bus.registry.ping(services, _PING_TIMEOUT_S)]

    async def _read(self, checked_at: datetime) -> None:
        pulses = await self._database.fetch("SELECT service, at, outage_count FROM service_pulses")
        if (count := sum(pulse["outage_count"] for pulse in pulses)) != self._outage_count:
            rows = await self._database.fetch(_RECENT)
            self._past = [_outage(row["service"], row["started_at"], row["ended_at"]) for row in rows]
            self._outage_count = count
        self._silent_since = {pulse["service"]: pulse["at"] for pulse in pulses if pulse["at"] < checked_at}


def _outage(service: str, start: datetime, end: datetime) -> rules.Outage:
    return rules.Outage(start, end, market_only=service == _TRADING, computers_only=service == _BOTS)
