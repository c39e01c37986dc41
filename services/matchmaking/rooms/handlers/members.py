"""Handlers by which a host kicks a member, names the banker and closes the room."""

from landlord import errors, v1
from landlord.runtime import operations

from .. import seats
from ..members import depart, shut
from ..room import Room
from .base import RoomHandlers, handles_room_change

# Past this the earliest may come back, so that a room stays small enough to store whole.
_KICKS_KEPT = 500


class MemberHandlers(RoomHandlers):
    """The host's powers over the room's members."""

    @handles_room_change(operations.KICK_FROM_ROOM)
    def kick(self, room: Room, caller: str, request: v1.KickFromRoomRequest) -> None:
        """Remove a member, who cannot come back uninvited."""
        room.require_host(caller)
        player = room.named_member(request.player).player
        if player == caller:
            raise errors.ALREADY_HOST_KICK()
        # The host could win by putting its rivals out, or the referee.
        if room.in_play and (room.seat_in_play(player) is not None or player == room.banker):
            raise errors.STILL_PLAYING_KICK()
        room.kicked = [*room.kicked, player][-_KICKS_KEPT:]
        depart(room, player, v1.RoomEventKind.KICKED)

    @handles_room_change(operations.SET_ROOM_BANKER)
    def set_banker(self, room: Room, caller: str, request: v1.SetRoomBankerRequest) -> None:
        """Name the banker, who gives up its seats, or have none."""
        room.require_host(caller)
        room.require_open()
        if request.player:
            seats.give_up_all(room, room.named_member(request.player).player)
        if request.player != room.banker:
            room.banker = request.player
            room.note(v1.RoomEventKind.BANKER_CHANGED, request.player)

    @handles_room_change(operations.CLOSE_ROOM)
    def close(self, room: Room, caller: str, _: v1.CloseRoomRequest) -> None:
        """Close a room that has no game running."""
        room.require_host(caller)
        room.require_no_game()
        shut(room)
