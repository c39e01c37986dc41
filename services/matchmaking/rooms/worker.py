"""Expiry: closing idle rooms, and deleting long closed ones, which frees their codes."""

from datetime import timedelta

from landlord.runtime.events.channels import ROOM_CHANNEL, notify_updated

from ..context import Context
from . import members, store

IDLE_FOR = timedelta(days=1)
# A game waits for its people for as long as they like, and the room is how they find it again.
IDLE_IN_PLAY_FOR = timedelta(days=30)
# Longer than an idempotency key is kept, so that no repeat of a request reaches a new room under an old code.
KEPT_FOR = timedelta(days=7)
_AT_ONCE = 100


async def expire(context: Context) -> None:
    """Close the rooms that are idle, and delete those that closed long ago."""
    async with context.database.transaction() as connection:
        idle = await store.lock_idle(connection, IDLE_FOR, IDLE_IN_PLAY_FOR, _AT_ONCE)
        for room in idle:
            members.shut(room)
            await store.save(connection, room)
    for room in idle:
        notify_updated(context.service.bus, ROOM_CHANNEL, room.id, room.seq)
    await store.purge_closed(context.database, KEPT_FOR, _AT_ONCE)
