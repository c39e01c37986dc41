"""The gauge of live games."""

from prometheus_client import Gauge

from landlord.runtime.db.pool import Database

from . import store

_LIVE_GAMES = Gauge("landlord_live_games", "Games that have started and are not over, on all replicas together.")


class GameMetrics:
    """Reports metrics from the history."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def count_live_games(self) -> None:
        """Update the gauge of live games."""
        _LIVE_GAMES.set(await store.count_live_games(self._database))
