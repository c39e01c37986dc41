"""Rated challenges, which make up the ladder for bot accounts."""

import random
from collections.abc import Sequence

from landlord import errors, rules, v1
from landlord.v1.moves import Table

from ..accounts.player import Player
from ..games.strangers import arrange_for_strangers

_CHANGES_TO_A_PRESET = ("rule_set", "rules", "setup", "banker")


def arrange(request: v1.CreateGameRequest, asked: Table, players: Sequence[Player], *, stakes_allowed: bool) -> Table:
    """Turn the table that a challenge asks for into a rated one. Raises `NOT_RATABLE` if it cannot be one."""
    for field in _CHANGES_TO_A_PRESET:
        if getattr(request, field) not in (None, v1.RuleChanges()):
            raise errors.NOT_RATABLE_RULES(field=field)
    seated = [asked.roster.people[seat.person] for seat in asked.seats]
    if sorted(seated) != sorted(player.id for player in players):
        raise errors.NOT_RATABLE_SEATS()
    for player in players:
        if not player.is_bot:
            raise errors.NOT_RATABLE_PLAYER(player=player.id)
    seats = _seat_requests(asked)
    return arrange_for_strangers(request.preset or "classic", seats, rated=True, stakes_allowed=stakes_allowed)


def with_seats_shuffled(table: Table) -> Table:
    """Return the table in a random order, so that a challenger cannot choose whom it sits next to."""
    seats = _seat_requests(table)
    random.shuffle(seats)
    # It is arranged afresh, since `verify` expects people to be numbered in the order of their seats.
    return rules.arrange(v1.CreateGameRequest(seats=seats), rules.SERVER, table.rules, competitive=True)


def _seat_requests(table: Table) -> list[v1.SeatRequest]:
    return [
        v1.SeatRequest(player=table.roster.people[seat.person], name=name, piece=seat.piece)
        for name, seat in zip(table.roster.names, table.seats, strict=True)
    ]
