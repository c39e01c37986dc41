"""Taking, changing and giving up seats before a game."""

from landlord import errors, rules, v1
from landlord.errors import ProblemError

from .room import Room, Seat


def add(room: Room, caller: str, request: v1.AddRoomSeatRequest) -> None:
    room.require_member(caller)
    room.require_open()
    if request.bot:
        room.require_host(caller)
    elif caller == room.banker:
        raise errors.BANKER_HAS_NO_SEAT_IN_ROOM()
    take(room, None if request.bot else caller, request.name, request.piece, request.bot)
    room.note(v1.RoomEventKind.SEATS_CHANGED, caller)


def update(room: Room, caller: str, request: v1.UpdateRoomSeatRequest) -> None:
    seat = _seat(room, request.seat_id)
    if caller != (seat.player or room.host):
        raise _not_your_seat(seat)
    if request.bot and not seat.bot:
        raise errors.NOT_A_BOT(seat=seat.id)
    restyle(room, seat, request.name, request.piece)
    seat.bot = request.bot or seat.bot
    room.note(v1.RoomEventKind.SEATS_CHANGED, caller)


def remove(room: Room, caller: str, request: v1.RemoveRoomSeatRequest) -> None:
    seat = _seat(room, request.seat_id)
    if caller not in (seat.player, room.host):
        raise _not_your_seat(seat)
    room.seats.remove(seat)
    if (owner := room.member(seat.player)) and not room.seats_of(owner.player):
        owner.ready = False
    room.note(v1.RoomEventKind.SEATS_CHANGED, seat.player or caller)


def set_ready(room: Room, caller: str, request: v1.SetRoomReadyRequest) -> None:
    member, ready = room.require_member(caller), request.ready is not False
    room.require_open()
    if not room.seats_of(caller):
        raise errors.NOT_SEATED_READY()
    room.set_ready(member, ready=ready)


def take(
    room: Room,
    player: str | None,
    name: str | None = None,
    piece: v1.Piece | None = None,
    bot: v1.BotLevel | None = None,
) -> None:
    if len(room.seats) >= room.max_seats:
        raise errors.ROOM_FULL_SEATS(max_seats=room.max_seats)
    room.last_seat_id += 1
    seat = Seat(id=room.last_seat_id, piece=free_pieces(room)[0], player=player, bot=bot)
    restyle(room, seat, name, piece)
    room.seats.append(seat)


def restyle(room: Room, seat: Seat, name: str | None, piece: v1.Piece | None) -> None:
    if name is not None:
        rules.check_name(name)
    if piece and piece is not seat.piece:
        require_free(room, piece)
    seat.name, seat.piece = name or seat.name, piece or seat.piece


def give_up_all(room: Room, player: str) -> None:
    room.seats = [seat for seat in room.seats if seat.player != player]
    if member := room.member(player):
        member.ready = False


def free_pieces(room: Room) -> list[v1.Piece]:
    return [piece for piece in v1.Piece if all(seat.piece is not piece for seat in room.seats)]


def require_free(room: Room, piece: v1.Piece) -> None:
    if piece not in (free := free_pieces(room)):
        raise errors.PIECE_TAKEN_IN_ROOM(piece=piece, free=", ".join(free) or "none")


def _seat(room: Room, seat_id: int) -> Seat:
    room.require_open()
    for seat in room.seats:
        if seat.id == seat_id:
            return seat
    raise errors.NO_SUCH_SEAT_IN_ROOM(seat_id=seat_id)


def _not_your_seat(seat: Seat) -> ProblemError:
    return errors.NOT_YOUR_SEAT_IN_ROOM(seat=seat.id)
