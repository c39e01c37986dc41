"""Feeds: the one NATS subscription that all the streams of a game, or of a channel, share on this gateway."""

import asyncio
import contextvars
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Generic, TypeVar

from landlord.errors import ProblemError
from landlord.runtime.bus.client import Bus
from landlord.runtime.events import channels, publish
from landlord.runtime.events.announcements import EncodedAnnouncement
from landlord.runtime.problems import explain, is_outage

from .channel_stream import ChannelStream
from .game_stream import GameStream
from .ordered import OrderedStream
from .seq_poller import SeqPoller
from .updates import MoveUpdate

_Stream = TypeVar("_Stream", bound=OrderedStream)


class Feed(ABC, Generic[_Stream]):
    """Fans a subscription out to its streams, and drives their heartbeats."""

    def __init__(self, heartbeat_s: float) -> None:
        self.streams: set[_Stream] = set()
        self.subscribed = asyncio.Event()
        self._heartbeat_s = heartbeat_s
        self._is_closed = False
        self._pause: asyncio.Future[None] | None = None
        # In a context of its own, or it would log under the id of the request that happened to come first.
        self.task = asyncio.create_task(self._run(), context=contextvars.Context())

    def close(self) -> None:
        """Stop the feed, which then unsubscribes."""
        self._is_closed = True
        self._wake()

    @abstractmethod
    def _subscription(self) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    async def check_for_missed_updates(self) -> None:
        """Poll for the log's last `seq`. A lost update shows as a gap at the next one, but there may never be one."""

    async def _run(self) -> None:
        try:
            async with self._subscription():
                self.subscribed.set()
                while await self._wait_for_next_beat():
                    for stream in self.streams:
                        stream.beat()
                    await self.check_for_missed_updates()
        except Exception as error:
            problem = explain(error)
            for stream in self.streams:
                stream.cut_short(problem)
        finally:
            self.subscribed.set()

    async def _wait_for_next_beat(self) -> bool:
        """Sleep until the next heartbeat, and return whether the feed is still open.

        This avoids `asyncio.timeout`, whose cancellation is costly when there are thousands of feeds.
        """
        if not self._is_closed:
            loop = asyncio.get_running_loop()
            self._pause, timer = loop.create_future(), loop.call_later(self._heartbeat_s, self._wake)
            await self._pause
            timer.cancel()
        return not self._is_closed

    def _wake(self) -> None:
        if self._pause and not self._pause.done():
            self._pause.set_result(None)

    def _on_seq(self, seq: int) -> None:
        for stream in self.streams:
            stream.on_seq(seq)


class GameFeed(Feed[GameStream]):
    """The feed of one game's moves."""

    def __init__(self, bus: Bus, seq_poller: SeqPoller, game_id: str, heartbeat_s: float) -> None:
        self._bus = bus
        self._seq_poller = seq_poller
        self._game_id = game_id
        self.listeners: set[Callable[[MoveUpdate], None]] = set()
        super().__init__(heartbeat_s)

    def _subscription(self) -> AbstractAsyncContextManager[None]:
        return publish.watch(self._bus, self._game_id, self._on_move, lambda reminder: self._on_seq(reminder.seq))

    async def check_for_missed_updates(self) -> None:
        """Poll the board service for the game's last `seq`."""
        if seq := await self._seq_poller.seq_of(self._game_id):
            self._on_seq(seq)

    def _on_move(self, announcement: EncodedAnnouncement) -> None:
        move = MoveUpdate(announcement)
        for stream in self.streams:
            stream.on_move(move)
        for listener in self.listeners:
            listener(move)


class ChannelFeed(Feed[ChannelStream]):
    """The feed of one channel's wake-up signals."""

    def __init__(self, bus: Bus, kind: str, channel_id: str, heartbeat_s: float) -> None:
        self._bus = bus
        self._kind = kind
        self._channel_id = channel_id
        super().__init__(heartbeat_s)

    def _subscription(self) -> AbstractAsyncContextManager[None]:
        return channels.watch(self._bus, self._kind, self._channel_id, self._on_seq)

    async def check_for_missed_updates(self) -> None:
        """Poll for the last `seq` through one stream, on behalf of all.

        A stream that is refused has lost its right to read, so it is ended and the next is tried.
        """
        for stream in list(self.streams):
            try:
                self._on_seq(await stream.last_seq())
                return
            except ProblemError as problem:
                if is_outage(problem):
                    return
                stream.cut_short(problem)
