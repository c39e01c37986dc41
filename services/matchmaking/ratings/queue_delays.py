"""How long the queue holds back a player who keeps abandoning rated games."""

from datetime import timedelta

from landlord.runtime.db.pool import Connection

FIRST_DELAY = timedelta(seconds=30)
MAX_DELAY = timedelta(minutes=30)
REMEMBERED_FOR = timedelta(days=1)

_RECENT = """
    SELECT count(*) FROM played_seats WHERE delayed_until > now() - $3::interval
    AND player = (SELECT player FROM played_seats WHERE game_id = $1 AND seat = $2)
"""
_DELAY = "UPDATE played_seats SET delayed_until = now() + $3 WHERE game_id = $1 AND seat = $2"


def delay_after(earlier: int) -> timedelta:
    """The delay for abandoning a game, given how many others the player has abandoned lately. One is forgiven."""
    return min(FIRST_DELAY * 2.0 ** min(earlier - 1, 20), MAX_DELAY) if earlier else timedelta()


async def delay_player(connection: Connection, game_id: str, seat: int) -> None:
    """Record that a seat has abandoned its game."""
    earlier = await connection.fetchval(_RECENT, game_id, seat, REMEMBERED_FOR)
    await connection.execute(_DELAY, game_id, seat, delay_after(earlier))
