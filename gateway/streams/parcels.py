"""Updates on their way out, filtered and encoded once for all who get the same."""

from functools import cached_property

import msgspec

from landlord import rules, v1
from landlord.v1 import game_service_pb2
from landlord.v1.convert import to_proto
from landlord.v1.moves import Announcement

_encode = msgspec.json.Encoder().encode


class Parcel:
    def __init__(self, update: v1.Update) -> None:
        self.update = update
        self.seq = update.game.seq if isinstance(update, v1.Snapshot) else update.seq

    @property
    def is_last(self) -> bool:
        match self.update:
            case v1.Snapshot(game=state) | v1.Frame(changes=state):
                return state.status is v1.Status.FINISHED
        return False

    @cached_property
    def json(self) -> bytes:
        return _encode(self.update)

    @cached_property
    def protobuf(self) -> bytes:
        return to_proto(self.update, game_service_pb2.Update).SerializeToString()


class Move:
    def __init__(self, announcement: Announcement) -> None:
        self.after = announcement.seq - len(announcement.events)
        self.seq = announcement.seq
        self._announcement = announcement
        self._players = {share.player for share in announcement.shares}
        self._parcels: dict[str | None, Parcel] = {}

    def parcel_for(self, player: str | None) -> Parcel:
        """Everyone with no part in the game is one audience."""
        audience = player if player in self._players else None
        if audience not in self._parcels:
            self._parcels[audience] = Parcel(rules.frame_for(self._announcement, audience))
        return self._parcels[audience]
