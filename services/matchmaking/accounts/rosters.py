"""A player's place in the stored table of a game."""

import msgspec

from landlord import v1
from landlord.rules.people import erased
from landlord.v1.moves import Roster


class _Seated(msgspec.Struct):
    roster: Roster
    seats: list[v1.Seating]


def own_seats(arrangement: bytes, player_id: str) -> dict[int, str]:
    """The names of the player's seats, by seat."""
    table = msgspec.json.decode(arrangement, type=_Seated)
    people, names = table.roster.people, table.roster.names
    return {seat: names[seat] for seat, seating in enumerate(table.seats) if people[seating.person] == player_id}


def without(arrangement: bytes, player_id: str) -> bytes:
    """All else is left as it is, even what a later release has added."""
    roster = msgspec.json.decode(arrangement, type=_Seated).roster
    roster = erased(roster, roster.people.index(player_id), [*own_seats(arrangement, player_id)])
    return msgspec.json.encode(msgspec.json.decode(arrangement) | {"roster": roster})
