"""Outgoing updates, filtered and encoded once for all the clients that get the same."""

from functools import cached_property

import msgspec
from google.protobuf.message import Message

from landlord import rules, v1
from landlord.runtime.events.announcements import EncodedAnnouncement
from landlord.v1.convert import to_proto
from landlord.v1.game_service_pb2 import Update
from landlord.v1.moves import Announcement

from ..wording.games import GameWording

_encode = msgspec.json.Encoder().encode

_ASIDES: dict[type, bytes] = {
    v1.Heartbeat: b"heartbeat",
    v1.ChannelHeartbeat: b"heartbeat",
    v1.ConnectedPlayers: b"presence",
}


class EncodedUpdate:
    """An update, with its JSON and protobuf encodings made on demand and cached."""

    def __init__(
        self, update: msgspec.Struct, message: type[Message], seq: int, is_opening: bool = False, is_last: bool = False
    ) -> None:
        """`message` is the protobuf union that the update travels in."""
        self.update = update
        self.seq = seq
        self.is_opening = is_opening
        self.is_last = is_last
        self._message = message

    @property
    def aside(self) -> bytes | None:
        """The name of an update that is no entry of its stream's log, or None for one that is."""
        return _ASIDES.get(type(self.update))

    @cached_property
    def json(self) -> bytes:
        """The update as JSON."""
        return _encode(self.update)

    @cached_property
    def protobuf(self) -> bytes:
        """The update as a serialized protobuf message."""
        return to_proto(self.update, self._message).SerializeToString()


def game_update(update: v1.Snapshot | v1.Frame | v1.Heartbeat) -> EncodedUpdate:
    """Wrap a game's update, noting whether it opens or ends the stream."""
    match update:
        case v1.Frame(changes=changes):
            return EncodedUpdate(update, Update, update.seq, is_last=changes.status is v1.Status.FINISHED)
        case v1.Snapshot(game=game):
            return EncodedUpdate(update, Update, game.seq, is_opening=True, is_last=game.status is v1.Status.FINISHED)
    return EncodedUpdate(update, Update, update.seq)


class _FrameUpdate(EncodedUpdate):
    """One audience's frame of an announced move. JSON clients never need it decoded."""

    def __init__(self, announcement: EncodedAnnouncement, audience: str | None) -> None:
        self.seq, self.is_opening, self.is_last = announcement.seq, False, announcement.is_last
        self._message = Update
        self._announcement = announcement
        self._audience = audience

    @property
    def aside(self) -> None:
        return None

    @cached_property
    def update(self) -> v1.Frame:  # type: ignore[override]
        return rules.frame_for(self._announcement.decode(), self._audience)

    @cached_property
    def json(self) -> bytes:
        return self._announcement.frame_json(self._audience)


class _WordedMove:
    """An announced move in one language. Its events are worded once, and each audience's frame when it is wanted."""

    def __init__(self, announcement: Announcement, wording: GameWording) -> None:
        self._wording = wording.with_names(announcement.names)
        self._announcement = self._wording.announcement(announcement)
        self._frames: dict[str | None, EncodedUpdate] = {}

    def frame_for(self, audience: str | None) -> EncodedUpdate:
        if audience not in self._frames:
            self._frames[audience] = game_update(self._wording.share(rules.frame_for(self._announcement, audience)))
        return self._frames[audience]


class MoveUpdate:
    """An announced move, from which each audience's frame is built once."""

    def __init__(self, announcement: EncodedAnnouncement) -> None:
        self.after, self.seq, self.is_last = announcement.after, announcement.seq, announcement.is_last
        self._announcement = announcement
        self._encoded_updates: dict[str | None, EncodedUpdate] = {}
        self._worded: dict[str, _WordedMove] | None = None

    def encoded_for(self, player: str | None) -> EncodedUpdate:
        """Return the frame that a player may see. Everyone with no part in the game shares one."""
        audience = self._announcement.audience_of(player)
        if audience not in self._encoded_updates:
            self._encoded_updates[audience] = _FrameUpdate(self._announcement, audience)
        return self._encoded_updates[audience]

    def worded_for(self, player: str | None, wording: GameWording) -> EncodedUpdate:
        """Return that frame in a language. It is worded once for all who share both the language and the view."""
        if self._worded is None:
            self._worded = {}
        if wording.lang not in self._worded:
            self._worded[wording.lang] = _WordedMove(self._announcement.decode(), wording)
        return self._worded[wording.lang].frame_for(self._announcement.audience_of(player))

    def as_result(self, player: str | None, lang: str) -> v1.CommandResult | None:
        """Return the move as the reply to a player's command, if a stream has had it worded in this language."""
        if not (worded := self._worded and self._worded.get(lang)):
            return None
        frame = worded.frame_for(self._announcement.audience_of(player)).update
        assert isinstance(frame, v1.Frame)
        return v1.CommandResult(seq=frame.seq, events=frame.events, waiting=frame.waiting, legal=frame.legal)

    def json_for(self, player: str | None) -> bytes:
        """Return that frame as JSON. A player's own is seldom wanted twice, so it is not kept."""
        if self._announcement.audience_of(player) is None:
            return self.encoded_for(None).json
        return self._announcement.frame_json(player)
