"""The quota of unfinished games for each host."""

from landlord import errors
from landlord.runtime.db.pool import Connection

from ..history.store import count_unfinished_games
from . import store

_REMEMBERED_HOSTS = 10_000
# Each replica takes only this part of the quota that is left, so that this many together stay within it.
_SHARES = 16


class GameQuota:
    """Enforces the quota.

    Counting takes as long as the player's history, so it is done only as often as the limit could be reached.
    """

    def __init__(self, max_games: int) -> None:
        self._max_games = max_games
        self._uncounted: dict[str, int] = {}
        """By host, how many more games may start before the next count."""

    async def spend(self, connection: Connection, host: str) -> None:
        """Take one game from a host's quota, or raise `TOO_MANY_GAMES`.

        Call it in the transaction of `insert_game`, first.
        """
        if not (left := self._uncounted.pop(host, 0)):
            left = await self._remaining(connection, host) // _SHARES
        if not left:
            # So near the limit, games start one at a time.
            await store.lock_quota(connection, host)
            await self._remaining(connection, host)
            return
        self._uncounted[host] = left - 1
        if len(self._uncounted) > _REMEMBERED_HOSTS:
            del self._uncounted[next(iter(self._uncounted))]

    async def _remaining(self, connection: Connection, host: str) -> int:
        if (remaining := self._max_games - await count_unfinished_games(connection, host)) <= 0:
            raise errors.TOO_MANY_GAMES(max_games=self._max_games)
        return remaining
