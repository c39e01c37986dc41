"""One client's stream of a channel: a room, a tournament or a player's notices, read from its service by pages."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from google.protobuf.message import Message

from landlord import errors, v1
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Operation
from landlord.v1.channel_bus import ChannelRequest

from ..auth.authentication import Caller
from ..wording.names import names_in_language
from .ordered import OrderedStream
from .updates import EncodedUpdate


class ChannelReader(Protocol):
    """Reads one client's pages, for a channel whose clients share their calls to its service."""

    async def page(self, after: int | None) -> Any:
        """Return what to send after a `seq`, from a read that begins after this call."""

    async def last_seq(self) -> int:
        """Return the channel's last `seq`."""


class Channel(NamedTuple):
    """A kind of channel, and how to read it."""

    kind: str
    """The name under which the service announces updates, with `notify_updated`."""
    read: Operation[ChannelRequest, Any] | ChannelReader
    """Returns a page with `updates` that each have a `seq`, the log's own `seq`, and `finished` if a log can end."""
    message: type[Message]
    """The protobuf union of the updates and `ChannelHeartbeat`."""
    present: Callable[[Any], Any] = lambda update: update
    """Adds to an update what only the gateway knows."""


class ChannelStream(OrderedStream):
    """Streams a channel. NATS only signals that there is more, and the updates are read from the service."""

    def __init__(
        self, bus: Bus, channel: Channel, channel_id: str, caller: Caller, on_close: Callable[[OrderedStream], None]
    ) -> None:
        super().__init__(bus, f"{channel.kind}:{channel_id}", caller, on_close)
        self._channel = channel
        self._channel_id = channel_id

    async def start(self, after: int | None) -> None:
        """Read the first page. Raises `ProblemError` if the caller may not, or `after` is beyond the log's end."""
        page = await self._page(after)
        if after is not None and after > page.seq:
            raise errors.NO_SUCH_EVENT_IN_CHANNEL(after=after, seq=page.seq)
        self._sent_seq = after or 0
        self._buffer_page(page, is_opening=after is None)

    async def last_seq(self) -> int:
        """Ask the service for the log's last `seq`. Asking from the highest known one keeps the page empty."""
        if not isinstance(self._channel.read, Operation):
            return await self._channel.read.last_seq()
        return int((await self._page(max(self._known_seq, self._sent_seq))).seq)

    def _heartbeat(self) -> EncodedUpdate:
        heartbeat = v1.ChannelHeartbeat(channel=self.topic, seq=self._sent_seq)
        return EncodedUpdate(heartbeat, self._channel.message, heartbeat.seq)

    async def _read_next_page(self) -> None:
        known_seq = self._known_seq
        page = await self._page(self._sent_seq)
        if page.seq < known_seq:
            # Only a database that was restored from a backup has less than was announced.
            self.cut_short(errors.UNAVAILABLE_CHANNEL_SHORTER())
        else:
            self._buffer_page(page, is_opening=False)

    async def _page(self, after: int | None) -> Any:
        if not isinstance(self._channel.read, Operation):
            return await self._channel.read.page(after)
        request = ChannelRequest(id=self._channel_id, after=after)
        return await self._bus.call(self._channel.read, request, player=self.caller.player, lang=self.caller.lang)

    def _buffer_page(self, page: Any, *, is_opening: bool) -> None:
        finished = getattr(page, "finished", False)
        for update in map(self._channel.present, page.updates):
            is_last = finished and update.seq == page.seq
            worded = names_in_language(update, self.caller.lang)
            self._buffer.append(EncodedUpdate(worded, self._channel.message, update.seq, is_opening, is_last))
        if not page.updates:
            # What is left of the log is not for this caller, or is no longer kept.
            self._sent_seq = page.seq
            self.is_over |= finished
        self.on_seq(page.seq)
