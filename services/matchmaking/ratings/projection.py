"""The ratings' part of the projection of games' events."""

from landlord import v1
from landlord.runtime.bus.messages import encode
from landlord.runtime.db.pool import Connection

from ..context import GameEvents
from ..history.results import End
from ..history.store import PlayedSeat, mark_cut_short, read_rated
from ..notices.notifier import Addressed
from . import store
from .collusion import note_trades_and_exits
from .results import Result, apply_ratings
from .voiding import begin_openings, follow_openings

_CUT_SHORT = (v1.EndReason.EVENT_LIMIT, v1.EndReason.CALLED_OFF)
"""The endings that no play decided."""


class RatingsProjection:
    """Implements `RatingHooks`, in the transaction of the history's projection."""

    async def on_start(self, connection: Connection, seat_counts: dict[str, int]) -> None:
        """Start following the games' openings."""
        await begin_openings(connection, seat_counts)

    async def on_events(self, connection: Connection, events: GameEvents) -> list[Addressed]:
        """Follow the openings, and keep the trades and exits for appraisal."""
        notices = await follow_openings(connection, events)
        await note_trades_and_exits(connection, events)
        return notices

    async def rate(self, connection: Connection, ends: list[End], seats: dict[str, list[PlayedSeat]]) -> None:
        """Apply the games' results to their players' ratings."""
        results = [Result(end.game_origin, seats[end.game_origin.game_id], end.receivers) for end in ends]
        await apply_ratings(connection, results)

    async def on_recorded(self, connection: Connection, game_ids: list[str]) -> None:
        """Delete what was kept for appraisal."""
        await store.delete_trades_and_exits(connection, game_ids)

    async def defer(self, connection: Connection, ends: list[End]) -> set[str]:
        """Unrate games that were cut short.

        Queue for `PendingResults` those with both trades and exits, and return their ids.
        """
        if not ends:
            return set()
        await mark_cut_short(connection, [end.game_origin.game_id for end in ends if end.event.reason in _CUT_SHORT])
        rated = await read_rated(connection, [end.game_origin.game_id for end in ends])
        pending = await store.games_to_appraise(connection, rated)
        jobs = [
            (end.game_origin.game_id, end.at, encode(end.event)) for end in ends if end.game_origin.game_id in pending
        ]
        await store.insert_pending_results(connection, jobs)
        return pending
