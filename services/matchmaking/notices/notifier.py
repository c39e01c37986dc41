"""Storing notices in the transaction of the change that they report, and waking the gateways after the commit."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple

from landlord import v1
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import encode
from landlord.runtime.clock import clock
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.events import channels
from landlord.runtime.events.channels import NOTICE_CHANNEL

from ..accounts.store.players import read_recipients
from . import store

Addressed = tuple[str, v1.Notice]
"""A player's id, and what to tell them."""


class Delivery(NamedTuple):
    """A notice on its way to one stream."""

    stream: str
    """The id of the player, or of the player's app."""
    record: v1.NoticeRecord


NoticeListener = Callable[[Connection, list[Delivery]], Awaitable[None]]
"""A listener that is given each stored notice once. It must change nothing outside the transaction."""

# A transaction that has not committed by then was rolled back.
_COMMIT_WITHIN_S = 10.0


class Notifier:
    """Appends notices to the streams of players and of their apps."""

    def __init__(self, bus: Bus, database: Database) -> None:
        self._bus = bus
        self._database = database
        self.listeners: list[NoticeListener] = []
        self._held: dict[Connection, list[Addressed]] = {}
        # By stream, the `seq` that a transaction has written and when to stop waiting for its commit.
        self._unannounced: dict[str, tuple[int, float]] = {}

    async def notify(self, connection: Connection, notices: Iterable[Addressed]) -> None:
        """Store notices.

        Call this once in a transaction, after taking its other locks. Unknown and deleted players are skipped.
        """
        if (held := self._held.get(connection)) is not None:
            held += notices
        elif addressed := list(notices):
            await self._store(connection, addressed)

    @asynccontextmanager
    async def together(self, connection: Connection) -> AsyncIterator[None]:
        """Hold back several features' notices to the end, so that all their streams are locked in one order."""
        held = self._held[connection] = []
        try:
            yield
        finally:
            del self._held[connection]
        await self.notify(connection, held)

    async def publish_committed(self) -> None:
        """Signal the gateways about streams with newly committed notices.

        If that is lost, their heartbeat finds them.
        """
        if not self._unannounced:
            return
        rows = await store.read_seqs(self._database, [*self._unannounced])
        stored, now_s = {row["id"]: row["seq"] for row in rows}, time.monotonic()
        committed = [stream for stream, (seq, _) in self._unannounced.items() if stored.get(stream, 0) >= seq]
        self._unannounced = {
            stream: (seq, until_s)
            for stream, (seq, until_s) in self._unannounced.items()
            if stored.get(stream, 0) < seq and now_s < until_s
        }
        for stream in committed:
            channels.notify_updated(self._bus, NOTICE_CHANNEL, stream, stored[stream])

    async def _store(self, connection: Connection, notices: list[Addressed]) -> None:
        now = clock.now()
        players = await read_recipients(connection, [player for player, _ in notices])
        deliveries = [
            Delivery(stream, v1.NoticeRecord(seq=0, at=now, player=player, user=row["app_user"], notice=notice))
            for player, notice in notices
            if (row := players.get(player))
            for stream in filter(None, (player, row["app_id"]))
        ]
        if not deliveries:
            return
        counts = Counter(delivery.stream for delivery in deliveries)
        last = await store.reserve_seqs(connection, counts)
        for stream, record in deliveries:
            counts[stream] -= 1
            record.seq = last[stream] - counts[stream]
        rows = [(stream, record.seq, record.player, encode(record.notice)) for stream, record in deliveries]
        await store.insert_notices(connection, rows, now)
        for listener in self.listeners:
            await listener(connection, deliveries)
        until_s = time.monotonic() + _COMMIT_WITHIN_S
        self._unannounced |= {stream: (seq, until_s) for stream, seq in last.items()}
