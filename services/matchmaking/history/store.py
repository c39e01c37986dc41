"""Who sat where in each game, and how they did."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from landlord import v1
from landlord.runtime.db.pool import Connection

from ..notifier import Addressed


class PlayedSeat(NamedTuple):
    seat: int
    player: str | None
    name: str | None
    """The name that replaces a deleted player's, or a late arrival's. Other seats are named by the game's table."""
    bot: str | None
    late: bool
    rank: int | None
    worth: int | None
    rating_before: float | None
    rating_after: float | None
    rating_withheld: bool
    abandoned: bool

    @property
    def change(self) -> v1.RatingChange | None:
        if self.rating_before is None or self.rating_after is None:
            return None
        return v1.RatingChange(before=round(self.rating_before, 2), after=round(self.rating_after, 2))


_READ = """
    SELECT game_id, seat, player, CASE WHEN deleted THEN name ELSE late_name END, bot, late, rank, worth,
        rating_before, rating_after, rating_withheld, delayed_until IS NOT NULL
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


def game_over(game_id: str, reason: v1.EndReason, seats: list[PlayedSeat], *, void: bool = False) -> list[Addressed]:
    return [
        (
            player,
            v1.GameOverNotice(
                game_id=game_id,
                seat=seat.seat,
                rank=seat.rank,
                reason=reason,
                rating=seat.change,
                void=void,
                rating_withheld=seat.rating_withheld,
            ),
        )
        for player, seat in best_seats(seats).items()
        if seat.rank
    ]
