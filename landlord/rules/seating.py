"""Checking a request for a game, and who sits where."""

import unicodedata

from landlord import v1
from landlord.v1.moves import Roster, Table

from .accounts import MAX_SEATS
from .refusal import Malformed

MIN_SEATS = 2


def check_name(name: str) -> None:
    if not any(unicodedata.category(character)[0] not in "CZ" for character in name):
        raise Malformed("bad_name", "A name must not be blank.")
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
        raise Malformed("bad_name", "A name must not hold control characters or line breaks.")


def seat_people(request: v1.CreateGameRequest, host: str, rules: v1.Rules) -> Table:
    if not MIN_SEATS <= len(request.seats) <= MAX_SEATS:
        raise Malformed("bad_seats", f"A game has {MIN_SEATS} to {MAX_SEATS} `seats`, not {len(request.seats)}.")
    players = [seat.player or host for seat in request.seats]
    if request.banker in players:
        raise Malformed("banker_has_no_seat", "The `banker` cannot also control a seat.")
    people = list(dict.fromkeys(filter(None, [host, *players, request.banker])))
    pieces = _pieces(request.seats)
    return Table(
        roster=Roster(people=people, names=[_name(number, seat) for number, seat in enumerate(request.seats)]),
        rules=rules,
        seats=[v1.Seating(person=people.index(player), piece=pieces.pop(0)) for player in players],
        host=people.index(host),
        banker=people.index(request.banker) if request.banker else None,
        setup=request.setup,
    )


def _name(number: int, seat: v1.SeatRequest) -> str:
    if seat.bot:
        raise Malformed("no_bots", f"Seat {number} asks for a `bot`, but this server has no computer players.")
    if seat.name is None:
        raise Malformed("bad_name", f"Seat {number} needs a `name`.")
    check_name(seat.name)
    return seat.name


def _pieces(seats: list[v1.SeatRequest]) -> list[v1.Piece]:
    chosen = [seat.piece for seat in seats if seat.piece]
    for piece in chosen:
        if chosen.count(piece) > 1:
            raise Malformed("piece_taken", f"Two seats ask for the piece {piece}.")
    free = (piece for piece in v1.Piece if piece not in chosen)
    return [seat.piece or next(free) for seat in seats]
