"""Quarantine: a game whose rules have raised an exception is "set aside" until an operator brings it back."""

import asyncpg
from prometheus_client import Gauge

from landlord import errors, rules
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Database
from landlord.runtime.logs import log
from landlord.v1 import bus

_SET_ASIDE = Gauge("landlord_games_set_aside", "Games that are set aside, on all replicas together.")

_PAGE_GAMES = 500
_CAUSE_LENGTH = 500
_NOT_RULES_ERRORS = (rules.Refusal, ProblemError, asyncpg.PostgresError, asyncpg.InterfaceError)

# Bumping the generation makes every replica reload the game. Two spans with no move between them are one.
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
    """The rules have a bug. `__cause__` is what they raised."""


class _WrapRulesErrors:
    """Turns an exception into a `RulesError`, unless it is a refusal, a problem or the database's."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, _NOT_RULES_ERRORS):
            raise RulesError from error


wrap_rules_errors = _WrapRulesErrors()


class Quarantine:
    """Sets games aside, lists them and brings them back."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, game_id: str, cause: str, seq: int | None = None) -> None:
        """Set a game aside. With `seq`, only if the game has not moved on from there."""
        cause = ascii(cause)[1:-1][:_CAUSE_LENGTH]
        if await self._database.fetchval(_SET, game_id, cause, seq):
            log.error("a game is set aside", game=game_id, cause=cause)

    @handles(operations.SET_ASIDE)
    async def set_aside(self, call: Call[bus.SetAsideRequest]) -> bus.Done:
        """Set aside a game on which the rules have failed in another service."""
        await self.add(call.body.game_id, call.body.cause, call.body.seq)
        return bus.Done()

    @handles(operations.BRING_BACK)
    async def bring_back(self, call: Call[bus.GameRequest]) -> bus.Done:
        """Let a game go on. Its clocks are not charged for the time that it was set aside."""
        if not await self._database.fetchval(_BRING_BACK, call.body.game_id):
            raise errors.NO_SUCH_GAME()
        return bus.Done()

    @handles(operations.LIST_SET_ASIDE)
    async def list(self, call: Call[bus.ListSetAsideRequest]) -> bus.SetAsideGames:
        """Return a page of the games that are set aside."""
        rows = await self._database.fetch(_LIST, call.body.after, _PAGE_GAMES)
        return bus.SetAsideGames(games=[bus.SetAsideGame(**dict(row)) for row in rows])

    async def count(self) -> None:
        """Update the gauge of games that are set aside."""
        _SET_ASIDE.set(await self._database.fetchval("SELECT count(*) FROM games WHERE aside_cause IS NOT NULL"))
