"""All the streams that are open on this gateway."""

import asyncio
from collections.abc import Callable, Iterator

from prometheus_client import Gauge

from landlord import v1
from landlord.runtime.bus import Bus
from landlord.runtime.problems import ProblemError
from landlord.v1.bus import Credential

from ..callers import Caller, token_revoked
from ..limits import MAX_STREAMS
from .feed import Feed
from .stream import Stream

HEARTBEAT_S = 10.0

_OPEN_STREAMS = Gauge("landlord_open_streams", "Streams that are open, over any transport.")
_WATCHED_GAMES = Gauge("landlord_watched_games", "Games that have a stream open.")


class Streams:
    def __init__(self, bus: Bus, heartbeat_s: float = HEARTBEAT_S) -> None:
        self._bus = bus
        self._heartbeat_s = heartbeat_s
        self._streams: set[Stream] = set()
        self._feeds: dict[str, Feed] = {}
        # The loop holds its tasks weakly, and a feed still has to unsubscribe once it is dropped.
        self._feed_tasks: set[asyncio.Task[None]] = set()
        self._stopping = False

    async def open(self, request: v1.WatchGameRequest, caller: Caller) -> Stream:
        """A stream that is ready to be read, and that the caller must close."""
        if self._stopping:
            raise _stopping()
        if len(self._streams) >= MAX_STREAMS:
            raise ProblemError(503, "overloaded", "The gateway has too many streams open. Try again shortly.")
        stream = Stream(self._bus, request.game_id, caller, on_close=self._remove)
        feed = self._add(stream)
        try:
            await feed.subscribed.wait()
            await stream.start(request.after)
        except BaseException:
            stream.close()
            raise
        return stream

    def credentials(self) -> Iterator[Credential]:
        return (stream.caller.credential for stream in self._streams if stream.caller.credential)

    def end_revoked(self, is_revoked: Callable[[Credential], bool]) -> None:
        for stream in self._streams:
            if stream.caller.credential and is_revoked(stream.caller.credential):
                stream.cut_short(token_revoked())

    def stop(self) -> None:
        """Send every client to another gateway."""
        self._stopping = True
        for stream in self._streams:
            stream.cut_short(_stopping())

    def _add(self, stream: Stream) -> Feed:
        if (feed := self._feeds.get(stream.game_id)) is None:
            feed = self._feeds[stream.game_id] = Feed(self._bus, stream.game_id, self._heartbeat_s)
            self._feed_tasks.add(feed.task)
            feed.task.add_done_callback(self._feed_tasks.discard)
            _WATCHED_GAMES.inc()
        feed.streams.add(stream)
        self._streams.add(stream)
        _OPEN_STREAMS.inc()
        return feed

    def _remove(self, stream: Stream) -> None:
        if stream not in self._streams:
            return
        self._streams.remove(stream)
        _OPEN_STREAMS.dec()
        feed = self._feeds[stream.game_id]
        feed.streams.remove(stream)
        if not feed.streams:
            self._feeds.pop(stream.game_id).close()
            _WATCHED_GAMES.dec()


def _stopping() -> ProblemError:
    return ProblemError(503, "stopping", "This gateway is stopping. Connect again, and resume.")
