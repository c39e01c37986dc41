"""Finding out who a late arrival is. The log names nobody, and the board is not asked from inside a transaction."""

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.db.pool import Connection
from landlord.v1.bus import GameRequest, GameRoster

from ..context import Context
from ..notices.turns import follow_turns
from ..notifier import Addressed
from .store import best_seats, game_over, read_seats

_GAMES_PER_SWEEP = 50

# At random, so that replicas share a backlog, and a game that the board cannot open holds up no other for long.
# A seat whose player is known lacks only its name, and can wait.
_UNNAMED = """
    SELECT game_id FROM played_seats WHERE late AND late_name IS NULL GROUP BY game_id
    ORDER BY bool_or(unnamed) DESC, random() LIMIT $1
"""
_NAME_SEATS = """
    UPDATE played_seats SET late_name = ($2::text[])[seat + 1] WHERE game_id = $1 AND late AND late_name IS NULL
"""
_NAME = """
    UPDATE played_seats SET player = ($2::text[])[seat + 1], unnamed = false
    WHERE game_id = $1 AND unnamed AND seat < cardinality($2::text[])
    RETURNING seat
"""
_GAME = "SELECT end_reason, finished_at >= at FROM played_games, notices_began WHERE game_id = $1"


class LateJoins:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def name_late_seats(self) -> None:
        for (game_id,) in await self._context.database.fetch(_UNNAMED, _GAMES_PER_SWEEP):
            roster = await self._context.service.bus.call(operations.GET_ROSTER, GameRequest(game_id=game_id))
            async with self._context.database.transaction() as connection:
                await self._context.notify(connection, await _name(connection, game_id, roster))


async def _name(connection: Connection, game_id: str, roster: GameRoster) -> list[Addressed]:
    """Tell each newcomer what the follower could not: that they have a seat, or that the game is over."""
    # The follower holds this row while it works on the game.
    await connection.execute("SELECT FROM marks WHERE game_id = $1 FOR UPDATE", game_id)
    await connection.execute(_NAME_SEATS, game_id, [seat.name for seat in roster.seats])
    players = [seat.player for seat in roster.seats]
    named = {row["seat"] for row in await connection.fetch(_NAME, game_id, players)}
    if not named:
        return []
    seats = (await read_seats(connection, [game_id]))[game_id]
    known = {seat.player for seat in seats if seat.seat not in named}
    newcomers = [seat for seat in seats if seat.player not in known]
    ((end_reason, is_news),) = await connection.fetch(_GAME, game_id)
    if end_reason:
        return game_over(game_id, v1.EndReason(end_reason), newcomers) if is_news else []
    await follow_turns(connection, {game_id: [seat.player for seat in seats]})
    if roster.finished:
        return []
    return [(id_, v1.GameStartedNotice(game_id=game_id, seat=seat.seat)) for id_, seat in best_seats(newcomers).items()]
