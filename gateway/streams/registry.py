"""The registry of the streams that are open on this gateway."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from prometheus_client import Gauge

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.runtime.bus.client import Bus
from landlord.runtime.counts import SparseCounter
from landlord.runtime.limits import Limits
from landlord.v1.bus import Credential

from ..auth.authentication import Caller
from .channel_stream import Channel, ChannelStream
from .game_stream import GameStream
from .ordered import OrderedStream
from .presence import PresenceTracker
from .seq_poller import SeqPoller
from .subscription import ChannelFeed, Feed, GameFeed
from .updates import MoveUpdate
from .watchdog import Watchdog

HEARTBEAT_S = 10.0
_CHANNELS_AT_ONCE = 64

_OPEN_STREAMS = Gauge("landlord_open_streams", "Streams that are open, over any transport.")
_WATCHED_GAMES = Gauge("landlord_watched_games", "Games that have a stream open.")


class StreamRegistry:
    """Opens streams within their limits, and shares one feed among those of each game or channel."""

    def __init__(self, bus: Bus, limits: Limits, heartbeat_s: float = HEARTBEAT_S) -> None:
        self._bus = bus
        self._seq_poller = SeqPoller(bus)
        self._limits = limits
        self._by_player, self._by_address = SparseCounter(), SparseCounter()
        self._heartbeat_s = heartbeat_s
        self._streams: set[OrderedStream] = set()
        self._feeds: dict[str, Feed[Any]] = {}
        # The loop holds its tasks weakly, and a feed still has to unsubscribe once it is dropped.
        self._feed_tasks: set[asyncio.Task[None]] = set()
        self._stopping = False
        self.watchdog = Watchdog()
        self.presence = PresenceTracker(bus, self._players_on)

    async def open(self, request: v1.WatchGameRequest, caller: Caller) -> GameStream:
        """Open a game's stream, which the caller must close. Raises `ProblemError` over a limit or at shutdown."""
        stream = GameStream(self._bus, request.game_id, caller, self._remove, self._limits.moves_behind)
        new_feed = partial(GameFeed, self._bus, self._seq_poller, request.game_id, self._heartbeat_s)
        await self._start(stream, request.after, new_feed)
        return stream

    async def open_channel(self, channel: Channel, channel_id: str, after: int | None, caller: Caller) -> ChannelStream:
        """Open a channel's stream, as `open` does a game's. Its service decides what the caller may read."""
        stream = ChannelStream(self._bus, channel, channel_id, caller, on_close=self._remove)
        await self._start(stream, after, lambda: ChannelFeed(self._bus, channel.kind, channel_id, self._heartbeat_s))
        return stream

    @contextmanager
    def overhear(self, game_id: str) -> Iterator[list[MoveUpdate]]:
        """Collect a game's moves as they are announced during the block, if a stream here follows it."""
        moves: list[MoveUpdate] = []
        listeners = feed.listeners if isinstance(feed := self._feeds.get(game_id), GameFeed) else set()
        listeners.add(listener := moves.append)
        try:
            yield moves
        finally:
            listeners.remove(listener)

    def credentials(self) -> Iterator[Credential]:
        """Return the credentials of the open streams."""
        return self.watchdog.credentials()

    def end_revoked(self, is_revoked: Callable[[Credential], bool]) -> None:
        """End the streams whose credentials are revoked."""
        self.watchdog.end_revoked(is_revoked)

    def renew(self, stream: OrderedStream, credential: Credential) -> None:
        """Let an open stream go on under a later token of the same player."""
        if stream in self._streams:
            stream.caller = stream.caller._replace(credential=credential)
            self.watchdog.add(stream)

    async def catch_up(self) -> None:
        """Check every feed for updates that were lost while NATS was away.

        A player whose turn has come should not have to wait for a heartbeat.
        """
        games = [feed for feed in self._feeds.values() if isinstance(feed, GameFeed)]
        channels = [feed for feed in self._feeds.values() if not isinstance(feed, GameFeed)]
        # Games share their calls, and a channel makes its own.
        batches = [channels[start : start + _CHANNELS_AT_ONCE] for start in range(0, len(channels), _CHANNELS_AT_ONCE)]
        await asyncio.gather(*(feed.check_for_missed_updates() for feed in games))
        for feeds in batches:
            await asyncio.gather(*(feed.check_for_missed_updates() for feed in feeds))

    def stop(self) -> None:
        """End every stream and refuse new ones, so that clients reconnect to another gateway."""
        self._stopping = True
        for stream in self._streams:
            stream.cut_short(_stopping())

    async def _start(self, stream: OrderedStream, after: int | None, new_feed: Callable[[], Feed[Any]]) -> None:
        if self._stopping:
            raise _stopping()
        self._check_limits(stream.caller)
        feed = self._add(stream, new_feed)
        try:
            await feed.subscribed.wait()
            await stream.start(after)
        except BaseException:
            stream.close()
            raise
        self.presence.on_opened(stream)

    def _players_on(self, topic: str) -> set[str]:
        streams = feed.streams if (feed := self._feeds.get(topic)) else ()
        return {player for stream in streams if (player := stream.caller.player)}

    def _check_limits(self, caller: Caller) -> None:
        if caller.player and self._by_player[caller.player] >= (limit := self._limits.streams_per_player):
            raise errors.TOO_MANY_STREAMS_FOR_PLAYER(limit=limit)
        if self._by_address[caller.address] >= (limit := self._limits.streams_per_address):
            raise errors.TOO_MANY_STREAMS_FOR_ADDRESS(limit=limit)
        if len(self._streams) >= self._limits.streams:
            raise errors.OVERLOADED_STREAMS()

    def _add(self, stream: OrderedStream, new_feed: Callable[[], Feed[Any]]) -> Feed[Any]:
        if (feed := self._feeds.get(stream.topic)) is None:
            feed = self._feeds[stream.topic] = new_feed()
            self._feed_tasks.add(feed.task)
            feed.task.add_done_callback(self._feed_tasks.discard)
            _WATCHED_GAMES.inc(isinstance(feed, GameFeed))
        feed.streams.add(stream)
        self._streams.add(stream)
        self.watchdog.add(stream)
        self._by_player.add(stream.caller.player)
        self._by_address.add(stream.caller.address)
        _OPEN_STREAMS.inc()
        return feed

    def _remove(self, stream: OrderedStream) -> None:
        if stream not in self._streams:
            return
        self._streams.remove(stream)
        self.watchdog.remove(stream)
        self._by_player.remove(stream.caller.player)
        self._by_address.remove(stream.caller.address)
        _OPEN_STREAMS.dec()
        feed = self._feeds[stream.topic]
        feed.streams.remove(stream)
        self.presence.on_closed(stream)
        if not feed.streams:
            self._feeds.pop(stream.topic).close()
            _WATCHED_GAMES.dec(isinstance(feed, GameFeed))


def _stopping() -> ProblemError:
    return errors.STOPPING_STREAM()
