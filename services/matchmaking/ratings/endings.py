"""Recording a game's result: its ranks, its ratings and its notices, all in one transaction.

The board is not asked from inside a transaction, so a rated game whose trades must be appraised waits as a stored job.
"""

from collections.abc import Set
from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec

from landlord import v1
from landlord.runtime.bus.messages import encode
from landlord.runtime.db.pool import Connection
from landlord.runtime.logs import log
from landlord.runtime.problems import is_outage

from ..context import Context
from ..games.store import GameOrigin, read_game_origins
from ..history.store import game_over, read_seats
from ..notices.turns import forget_turns
from ..notifier import Addressed
from .collusion import find_receivers, forget_trades_and_exits, games_to_appraise
from .results import Result, apply_ratings

_CUT_SHORT = (v1.EndReason.EVENT_LIMIT, v1.EndReason.CALLED_OFF)
"""The endings that no play decided."""
_RETRY = timedelta(seconds=5)

_UNRATE = "UPDATE played_games SET rated = false, unrated = 'cut_short' WHERE game_id = ANY($1) AND rated"
_RATED = "SELECT game_id FROM played_games WHERE game_id = ANY($1) AND rated"
_FINISH = """
    UPDATE played_games SET finished_at = new.at, end_reason = new.reason
    FROM unnest($1::text[], $2::timestamptz[], $3::text[]) AS new (game_id, at, reason)
    WHERE played_games.game_id = new.game_id RETURNING new.game_id, rated, unrated
"""
_RANK = """
    UPDATE played_seats SET rank = ($2::integer[])[seat + 1], worth = ($3::integer[])[seat + 1] WHERE game_id = $1
"""
_DEFER = "INSERT INTO pending_results (game_id, ended_at, ended) VALUES ($1, $2, $3)"
_CLAIM = """
    UPDATE pending_results SET due_at = now() + $1 WHERE game_id = (
        SELECT game_id FROM pending_results WHERE due_at <= now() ORDER BY ended_at LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING game_id
"""
_TAKE = "DELETE FROM pending_results WHERE game_id = $1 RETURNING ended_at, ended"


class End(NamedTuple):
    game_origin: GameOrigin
    at: datetime
    event: v1.GameEnded
    receivers: Set[int] = frozenset()
    """The seats that took a gift from a seat that then left."""


async def finish_games(connection: Connection, ends: list[End], notices_began: datetime) -> list[Addressed]:
    """Record the results that are ready, leave the others to `PendingResults`, and return the notices that are due."""
    await forget_turns(connection, [end.game_origin.game_id for end in ends])
    pending = await _defer_appraisals(connection, [end for end in ends if end.game_origin.rated])
    ready = [end for end in ends if end.game_origin.game_id not in pending]
    return await _record(connection, ready, notices_began) if ready else []


class PendingResults:
    """Appraises the trades of finished rated games, and then records their results."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._database = context.database

    async def sweep(self) -> None:
        while game_id := await self._database.fetchval(_CLAIM, _RETRY):
            receivers = await self._appraise(game_id)
            async with self._database.transaction() as connection:
                # Of two replicas that have appraised one game, only the first finds its job.
                if job := await connection.fetchrow(_TAKE, game_id):
                    (game_origin,) = await read_game_origins(connection, [game_id])
                    end = End(game_origin, job[0], msgspec.msgpack.decode(job[1], type=v1.GameEnded), receivers)
                    await self._context.notify(connection, await _record(connection, [end], notices_began=end.at))

    async def _appraise(self, game_id: str) -> set[int]:
        try:
            return await find_receivers(self._context.service.bus, self._database, game_id)
        except Exception as error:
            if is_outage(error):
                raise
            # It would fail at every retry, and the players would never get their result.
            log.error("cannot appraise the trades of a rated game", game=game_id, exc_info=error)
            return set()


async def _defer_appraisals(connection: Connection, ends: list[End]) -> set[str]:
    if not ends:
        return set()
    await connection.execute(_UNRATE, [end.game_origin.game_id for end in ends if end.event.reason in _CUT_SHORT])
    rated = [row["game_id"] for row in await connection.fetch(_RATED, [end.game_origin.game_id for end in ends])]
    pending = await games_to_appraise(connection, rated)
    jobs = [(end.game_origin.game_id, end.at, encode(end.event)) for end in ends if end.game_origin.game_id in pending]
    await connection.executemany(_DEFER, jobs)
    return pending


async def _record(connection: Connection, ends: list[End], notices_began: datetime) -> list[Addressed]:
    by_game = {end.game_origin.game_id: end for end in sorted(ends, key=lambda end: end.at)}
    times, reasons = zip(*((end.at, end.event.reason) for end in by_game.values()), strict=True)
    games = {row["game_id"]: row for row in await connection.fetch(_FINISH, list(by_game), times, reasons)}
    await connection.executemany(_RANK, [(id_, end.event.ranks, end.event.worths) for id_, end in by_game.items()])
    seats = await read_seats(connection, by_game)
    if rated := {game_id: end for game_id, end in by_game.items() if games[game_id]["rated"]}:
        await apply_ratings(
            connection, [Result(end.game_origin, seats[id_], end.receivers) for id_, end in rated.items()]
        )
        seats |= await read_seats(connection, rated)
    if followed := [game_id for game_id, end in by_game.items() if end.game_origin.rated]:
        await forget_trades_and_exits(connection, followed)
    return [
        notice
        for game_id, end in by_game.items()
        if end.at >= notices_began
        for notice in game_over(game_id, end.event.reason, seats[game_id], void=games[game_id]["unrated"] == "void")
    ]
