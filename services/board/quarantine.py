"""Games whose rules have raised an exception. Each stands still until an operator brings it back."""

import asyncpg
from prometheus_client import Gauge

from landlord import rules
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Database
from landlord.runtime.logs import log
from landlord.v1 import bus

from .store import no_such_game

_SET_ASIDE = Gauge("landlord_games_set_aside", "Games that are set aside, on all replicas together.")

_PAGE_GAMES = 500
_CAUSE_LENGTH = 500
_NOT_THEIR_FAULT = (rules.Refusal, ProblemError, asyncpg.PostgresError, asyncpg.InterfaceError)

# Counting an erasure makes every replica drop the game from memory. Two spans with no move between them are one.
_SET = """
    UPDATE games SET aside_cause = $2, aside_until = NULL, erasures = erasures + 1,
        aside_since = CASE WHEN aside_until > moved_at THEN aside_since ELSE now() END
    WHERE id = $1 AND aside_cause IS NULL AND seq = coalesce($3, seq) RETURNING true
"""
_BRING_BACK = """
    WITH brought AS (
        UPDATE games SET aside_cause = NULL, aside_until = now(), erasures = erasures + 1
        WHERE id = $1 AND aside_cause IS NOT NULL
    )
    SELECT true FROM games WHERE id = $1
"""
_LIST = """
    SELECT id AS game_id, seq, aside_since AS since, aside_cause AS cause FROM games
    WHERE aside_cause IS NOT NULL AND id > $1 ORDER BY id LIMIT $2
"""


class RulesError(Exception):
    """Its cause is what the rules raised."""


class _WrapRulesErrors:
    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, _NOT_THEIR_FAULT):
            raise RulesError from error


wrap_rules_errors = _WrapRulesErrors()


class Quarantine:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, game_id: str, cause: str, seq: int | None = None) -> None:
        """With `seq`, only if the game has not moved on from there."""
        cause = ascii(cause)[1:-1][:_CAUSE_LENGTH]
        if await self._database.fetchval(_SET, game_id, cause, seq):
            log.error("a game is set aside", game=game_id, cause=cause)

    @handles(operations.SET_ASIDE)
    async def set_aside(self, call: Call[bus.SetAsideRequest]) -> bus.Done:
        await self.add(call.body.game_id, call.body.cause, call.body.seq)
        return bus.Done()

    @handles(operations.BRING_BACK)
    async def bring_back(self, call: Call[bus.GameRequest]) -> bus.Done:
        if not await self._database.fetchval(_BRING_BACK, call.body.game_id):
            raise no_such_game()
        return bus.Done()

    @handles(operations.LIST_SET_ASIDE)
    async def list(self, call: Call[bus.ListSetAsideRequest]) -> bus.SetAsideGames:
        rows = await self._database.fetch(_LIST, call.body.after, _PAGE_GAMES)
        return bus.SetAsideGames(games=[bus.SetAsideGame(**dict(row)) for row in rows])

    async def count(self) -> None:
        _SET_ASIDE.set(await self._database.fetchval("SELECT count(*) FROM games WHERE aside_cause IS NOT NULL"))
