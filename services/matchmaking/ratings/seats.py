"""Who sat where in each game, and how they did."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from landlord import v1
from landlord.runtime.database import Connection

from ..notifier import Addressed


class PlayedSeat(NamedTuple):
    seat: int
    player: str | None
    name: str | None
    bot: str | None
    late: bool
    rank: int | None
    worth: int | None
    rating_before: float | None
    rating_after: float | None

    @property
    def change(self) -> v1.RatingChange | None:
        if self.rating_before is None or self.rating_after is None:
            return None
        return v1.RatingChange(before=round(self.rating_before, 2), after=round(self.rating_after, 2))


_READ = """
    SELECT game_id, seat, player, name, bot, late, rank, worth, rating_before, rating_after
    FROM played_seats LEFT JOIN players ON players.id = player WHERE game_id = ANY($1) ORDER BY game_id, seat
"""


async def read_seats(connection: Connection, game_ids: Iterable[str]) -> dict[str, list[PlayedSeat]]:
    seats = defaultdict(list)
    for game_id, *fields in await connection.fetch(_READ, list(game_ids)):
        seats[game_id].append(PlayedSeat(*fields))
    return seats


def best_seats(seats: list[PlayedSeat]) -> dict[str, PlayedSeat]:
    """Each player's best placed seat, or their first while the game goes on."""
    worst_first = sorted(seats, key=lambda seat: (seat.rank or 0, seat.seat), reverse=True)
    return {seat.player: seat for seat in worst_first if seat.player}


def game_over(game_id: str, reason: v1.EndReason, seats: list[PlayedSeat]) -> list[Addressed]:
    return [
        (player, v1.GameOverNotice(game_id=game_id, seat=seat.seat, rank=seat.rank, reason=reason, rating=seat.change))
        for player, seat in best_seats(seats).items()
        if seat.rank
    ]
