"""How long the queue holds back a player who keeps abandoning rated games."""

from datetime import timedelta

from landlord.runtime.db.pool import Connection

from ..history.store import count_recent_abandonments, mark_abandoned

FIRST_DELAY = timedelta(seconds=30)
MAX_DELAY = timedelta(minutes=30)
REMEMBERED_FOR = timedelta(days=1)


def delay_after(earlier: int) -> timedelta:
    """The delay for abandoning a game, given how many others the player has abandoned lately. One is forgiven."""
    return min(FIRST_DELAY * 2.0 ** min(earlier - 1, 20), MAX_DELAY) if earlier else timedelta()


async def delay_player(connection: Connection, game_id: str, seat: int) -> None:
    """Record that a seat has abandoned its game."""
    earlier = await count_recent_abandonments(connection, game_id, seat, REMEMBERED_FOR)
    await mark_abandoned(connection, game_id, seat, delay_after(earlier))
