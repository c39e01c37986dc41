"""Checking a request for a game, and who sits where."""

import itertools
import unicodedata

from landlord import v1
from landlord.v1.moves import Roster, Table

from .accounts import MAX_SEATS
from .people import SERVER, computer_id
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
    players = [player_for(number, seat, host) for number, seat in enumerate(request.seats)]
    if request.banker in players:
        raise Malformed("banker_has_no_seat", "The `banker` cannot also control a seat.")
    people = list(dict.fromkeys(filter(None, [host, *players, request.banker])))
    pieces = _pieces(request.seats)
    names: list[str] = []
    chosen = [seat.name for seat in request.seats if seat.name]
    for number, seat in enumerate(request.seats):
        names.append(name_for(number, seat, taken=names + chosen))
    return Table(
        roster=Roster(people=people, names=names),
        rules=rules,
        seats=[
            v1.Seating(person=people.index(player), piece=piece, bot=seat.bot)
            for player, piece, seat in zip(players, pieces, request.seats, strict=True)
        ],
        host=people.index(host),
        banker=people.index(request.banker) if request.banker else None,
        setup=request.setup,
    )


def player_for(number: int, seat: v1.SeatRequest | v1.Admit, host: str) -> str:
    if seat.bot and seat.player:
        raise Malformed("bad_seats", f"Seat {number} is for a `player` or a `bot`, not both.")
    player = computer_id(number) if seat.bot else seat.player or host
    if player == SERVER:
        raise Malformed("bad_seats", f"Seat {number} needs a `player` or a `bot`.")
    return player


def name_for(number: int, seat: v1.SeatRequest | v1.Admit, taken: list[str]) -> str:
    if seat.bot and not seat.name:
        plain = f"{seat.bot.capitalize()} bot"
        numbered = (f"{plain} {count}" for count in itertools.count(2))
        return next(name for name in itertools.chain([plain], numbered) if name not in taken)
    if not seat.name:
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
