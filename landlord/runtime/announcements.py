"""News of committed moves. It may be lost or come twice: Postgres is the outbox, and the board's sweep repeats it."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import msgspec
import nats.errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from landlord.v1.bus import LogPage, Reminder
from landlord.v1.moves import Announcement

from .bus import Bus
from .calls import encode
from .ids import check_game_id
from .logs import log
from .routing import partition_of

_Move = TypeVar("_Move", Announcement, LogPage)

_WHOLE_MOVE = msgspec.msgpack.Decoder(Announcement)
# Skips the changes and each player's legal commands, which are most of an announcement.
_RECORDS_ONLY = msgspec.msgpack.Decoder(LogPage)
_REMINDER = msgspec.msgpack.Decoder(Reminder)


async def announce(bus: Bus, announcement: Announcement) -> None:
    """Publish a move once it is committed. The move stands whatever becomes of this."""
    try:
        await bus.link.publish(f"{_subject(announcement.game_id)}.move", encode(announcement))
    except nats.errors.MaxPayloadError:
        log.warning("a move is too large to announce", game=announcement.game_id, seq=announcement.seq)
        await remind(bus, announcement.game_id, announcement.seq, behind=())


async def remind(bus: Bus, game_id: str, seq: int, behind: Iterable[str]) -> None:
    """Tell a game's watchers, and the followers named in `behind`, how far its log reaches."""
    await bus.link.publish(f"{_subject(game_id)}.seq", encode(Reminder(game_id=game_id, seq=seq, behind=list(behind))))


@asynccontextmanager
async def watch(
    bus: Bus, game_id: str, on_move: Callable[[Announcement], None], on_reminder: Callable[[Reminder], None]
) -> AsyncIterator[None]:
    """Hear one game. NATS takes a connection's messages in order, so a read made inside misses no later move."""
    subscription = await _subscribe(bus, f"{_subject(game_id)}.*", _WHOLE_MOVE, on_move, on_reminder)
    try:
        yield
    finally:
        with suppress(nats.errors.ConnectionClosedError):
            await subscription.unsubscribe()


async def hear_partition(
    bus: Bus, partition: int, on_move: Callable[[LogPage], None], on_reminder: Callable[[Reminder], None]
) -> Subscription:
    """Hear the records of every game in a partition."""
    return await _subscribe(bus, f"games.{partition}.>", _RECORDS_ONLY, on_move, on_reminder)


async def _subscribe(
    bus: Bus,
    subject: str,
    decoder: msgspec.msgpack.Decoder[_Move],
    on_move: Callable[[_Move], None],
    on_reminder: Callable[[Reminder], None],
) -> Subscription:
    async def on_message(message: Msg) -> None:
        if message.subject.endswith(".move"):
            on_move(decoder.decode(message.data))
        else:
            on_reminder(_REMINDER.decode(message.data))

    return await bus.link.subscribe(subject, on_message)


def _subject(game_id: str) -> str:
    # With `*` or `>` for an id, a watcher would hear other games.
    check_game_id(game_id)
    return f"games.{partition_of(game_id)}.{game_id}"
