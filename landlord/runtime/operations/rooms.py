"""Operations on rooms."""

from landlord import v1
from landlord.v1.channel_bus import ChannelRequest, RoomUpdatePage

from ..calls import Operation, Request
from .board import VIA_BOARD_S


def _change(name: str, request: type[Request]) -> Operation[Request, v1.Room]:
    """A room with a game in play draws level with the board before it changes."""
    return Operation("matchmaking", name, request, v1.Room, keyed=True, timeout_s=VIA_BOARD_S)


class Rooms:
    CHANNEL = "room"

    GET = Operation("matchmaking", "get_room", v1.GetRoomRequest, v1.Room, timeout_s=VIA_BOARD_S)
    LIST = Operation("matchmaking", "list_rooms", v1.ListRoomsRequest, v1.RoomPage)
    LIST_MINE = Operation("matchmaking", "list_my_rooms", v1.ListMyRoomsRequest, v1.RoomPage)
    READ = Operation("matchmaking", "read_room", ChannelRequest, RoomUpdatePage)

    CREATE = _change("create_room", v1.CreateRoomRequest)
    JOIN = _change("join_room", v1.JoinRoomRequest)
    LEAVE = _change("leave_room", v1.LeaveRoomRequest)
    UPDATE = _change("update_room", v1.UpdateRoomRequest)
    SET_READY = _change("set_room_ready", v1.SetRoomReadyRequest)
    ADD_SEAT = _change("add_room_seat", v1.AddRoomSeatRequest)
    UPDATE_SEAT = _change("update_room_seat", v1.UpdateRoomSeatRequest)
    REMOVE_SEAT = _change("remove_room_seat", v1.RemoveRoomSeatRequest)
    SET_BANKER = _change("set_room_banker", v1.SetRoomBankerRequest)
    KICK = _change("kick_from_room", v1.KickFromRoomRequest)
    HAND_OVER = _change("hand_over_room", v1.HandOverRoomRequest)
    INVITE = _change("invite_to_room", v1.InviteToRoomRequest)
    START = _change("start_room", v1.StartRoomRequest)
    ADMIT = _change("admit_to_room", v1.AdmitToRoomRequest)
    REMATCH = _change("rematch_room", v1.RematchRoomRequest)
    CLOSE = _change("close_room", v1.CloseRoomRequest)

    SEND_CHAT = Operation("matchmaking", "send_room_chat", v1.SendRoomChatRequest, v1.RoomChatLine, keyed=True)
    LIST_CHAT = Operation("matchmaking", "list_room_chat", v1.ListRoomChatRequest, v1.RoomChatPage)
