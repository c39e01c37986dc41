"""Quarantine: a game that keeps failing to start is "set aside" until an operator brings it back."""

from prometheus_client import Gauge

from landlord.errors import ProblemError
from landlord.runtime.db.pool import Database
from landlord.runtime.logs import log

from . import store

_SET_ASIDE = Gauge(
    "landlord_tables_set_aside", "Games that are set aside before their start, on all replicas together."
)

# More than one, since each attempt has a seed of its own and may reach another board.
_ATTEMPTS = 4


class Quarantine:
    """Counts failed starts, and reports how many games are set aside."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def note_failure(self, game_id: str, problem: ProblemError) -> None:
        """Count a failed start, and set the game aside if it has failed too often."""
        cause = f"It failed to start, as {problem.status} {problem.code}."
        if await store.record_failed_start(self._database, game_id, cause, _ATTEMPTS):
            log.error("a game is set aside", game=game_id, cause=cause)

    async def count(self) -> None:
        """Update the gauge of games that are set aside."""
        _SET_ASIDE.set(await store.count_set_aside(self._database))
