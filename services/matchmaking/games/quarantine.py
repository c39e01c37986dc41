"""Tables whose games keep failing to start. Each is left alone until an operator brings it back."""

from prometheus_client import Gauge

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Database
from landlord.runtime.logs import log
from landlord.v1 import bus

_SET_ASIDE = Gauge(
    "landlord_tables_set_aside", "Games that are set aside before their start, on all replicas together."
)

# More than one, since each attempt has a seed of its own and may reach another board.
_ATTEMPTS = 4
_PAGE_GAMES = 500

_FAIL = """
    UPDATE tables SET failed_starts = failed_starts + 1, failed_at = now(), failure = $2,
        retry_at = CASE WHEN failed_starts + 1 >= $3 THEN 'infinity' ELSE retry_at END
    WHERE game_id = $1 AND retry_at < 'infinity' RETURNING retry_at = 'infinity'
"""
_BRING_BACK = """
    UPDATE tables SET failed_starts = 0, retry_at = now() WHERE game_id = $1 AND retry_at = 'infinity' RETURNING true
"""
_LIST = """
    SELECT game_id, 0 AS seq, failed_at AS since, failure AS cause FROM tables
    WHERE retry_at = 'infinity' AND game_id > $1 ORDER BY game_id LIMIT $2
"""


class Quarantine:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note_failure(self, game_id: str, problem: ProblemError) -> None:
        cause = f"It failed to start, as {problem.status} {problem.code}."
        if await self._database.fetchval(_FAIL, game_id, cause, _ATTEMPTS):
            log.error("a game is set aside", game=game_id, cause=cause)

    async def bring_back(self, call: Call[bus.GameRequest]) -> bus.Done:
        if not await self._database.fetchval(_BRING_BACK, call.body.game_id):
            raise errors.NO_SUCH_GAME()
        return bus.Done()

    async def list(self, call: Call[bus.ListSetAsideRequest]) -> bus.SetAsideGames:
        rows = await self._database.fetch(_LIST, call.body.after, _PAGE_GAMES)
        return bus.SetAsideGames(games=[bus.SetAsideGame(**row) for row in rows])

    async def count(self) -> None:
        _SET_ASIDE.set(await self._database.fetchval("SELECT count(*) FROM tables WHERE retry_at = 'infinity'"))
