"""Closing rooms that have gone quiet, and forgetting closed ones, which frees their codes."""

from datetime import timedelta

from landlord.runtime.events.channels import ROOM_CHANNEL, notify_updated

from ..context import Context
from ..retention import purge
from . import members, store

IDLE_FOR = timedelta(days=1)
# A game waits for its people for as long as they like, and the room is how they find it again.
IDLE_IN_PLAY_FOR = timedelta(days=30)
# Longer than a receipt is kept, so that no repeat of a request reaches a new room under an old code.
KEPT_FOR = timedelta(days=7)
_AT_ONCE = 100

_IDLE = """
    SELECT state FROM rooms
    WHERE status IN ('open', 'finished') AND active_at < now() - $1::interval
        OR status IN ('starting', 'playing') AND active_at < now() - $2::interval
    LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
"""
_LONG_CLOSED = "status = 'closed' AND active_at < now() - $1::interval"


async def expire(context: Context) -> None:
    async with context.database.transaction() as connection:
        idle = [
            store.decode(row["state"]) for row in await connection.fetch(_IDLE, IDLE_FOR, IDLE_IN_PLAY_FOR, _AT_ONCE)
        ]
        for room in idle:
            members.shut(room)
            await store.save(connection, room)
    for room in idle:
        notify_updated(context.service.bus, ROOM_CHANNEL, room.id, room.seq)
    await purge(context.database, "rooms", _LONG_CLOSED, KEPT_FOR, at_once=_AT_ONCE)
