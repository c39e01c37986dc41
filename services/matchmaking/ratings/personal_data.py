"""What ratings and histories keep about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from ..history.handlers import read_games
from ..idempotency.redaction import ERASED_NAME
from .leaderboards import read_ratings

_ERASE_SEATS = """
    UPDATE played_seats SET late_name = CASE WHEN late THEN $2 END, delayed_until = NULL
    WHERE player = $1 AND (late OR delayed_until IS NOT NULL)
"""
# In the order in which results lock them.
_ERASE = """
    DELETE FROM ratings WHERE player = $1
    AND preset IN (SELECT preset FROM ratings WHERE player = $1 ORDER BY preset FOR UPDATE)
"""


async def erase(connection: Connection, player_id: str) -> None:
    """The seats stay, without a name, since they are part of other players' histories."""
    await connection.execute(_ERASE_SEATS, player_id, ERASED_NAME)
    await connection.execute(_ERASE, player_id)
    query = """
        UPDATE played_seats SET rating_before = NULL, rating_after = NULL, rating_withheld = false
        WHERE player = $1 AND rating_after IS NOT NULL
    """
    await connection.execute(query, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.ProfileRating | v1.PlayerGame]:
    games = await read_games(connection, v1.ListPlayerGamesRequest(player_id=player_id), limit=None, own=True)
    return [*await read_ratings(connection, player_id), *games]
