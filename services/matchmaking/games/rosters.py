"""Reading and erasing the names in a game's start record."""

import msgspec

from landlord import v1
from landlord.rules.setup.seating import name_for
from landlord.rules.state.player_ids import erased
from landlord.v1.moves import Roster


class _Seated(msgspec.Struct):
    roster: Roster
    seats: list[v1.Seating]


def own_seats(arrangement: bytes, player_id: str) -> dict[int, str]:
    """Return the names of a player's seats, by seat."""
    table = msgspec.json.decode(arrangement, type=_Seated)
    people, names = table.roster.people, table.roster.names
    return {seat: names[seat] for seat, seating in enumerate(table.seats) if people[seating.person] == player_id}


def without(arrangement: bytes, player_id: str) -> bytes:
    """Return an encoded start record with a player erased.

    All else is left as it is, even what a later release has added.
    """
    roster = msgspec.json.decode(arrangement, type=_Seated).roster
    roster = erased(roster, roster.people.index(player_id), [*own_seats(arrangement, player_id)])
    return msgspec.json.encode(msgspec.json.decode(arrangement) | {"roster": roster})


def with_default_bot_names(roster: Roster, seats: list[v1.Seating]) -> Roster:
    """Return the roster without the names that its host gave to bots."""
    names = list(roster.names)
    for seat, seating in enumerate(seats):
        if seating.bot:
            names[seat] = name_for(seat, v1.SeatRequest(bot=seating.bot), taken=names[:seat] + names[seat + 1 :])
    return msgspec.structs.replace(roster, names=names)


def without_bot_names(arrangement: bytes) -> bytes:
    """Return an encoded start record without the names that its host gave to bots."""
    table = msgspec.json.decode(arrangement, type=_Seated)
    if (roster := with_default_bot_names(table.roster, table.seats)) == table.roster:
        return arrangement
    return msgspec.json.encode(msgspec.json.decode(arrangement) | {"roster": roster})
