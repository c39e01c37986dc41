"""Background work on challenges: expiry, announcing that a game has started, and retention."""

from datetime import timedelta

from landlord import v1
from landlord.runtime.db.pool import Connection

from ..context import Context, GameEvents
from ..games.store import Origin
from . import store
from .challenge import Status

# As long as a notice can lead to one.
_KEPT_FOR = timedelta(days=7)
_BATCH = 500


class Worker:
    """Changes challenges without a request."""

    def __init__(self, context: Context) -> None:
        self._context = context

    async def expire(self) -> None:
        """Close the challenges whose time is up, and notify their players."""
        async with self._context.database.transaction() as connection:
            if due := await store.lock_expired(connection, _BATCH):
                notices = [notice for challenge in due for notice in challenge.close(Status.EXPIRED)]
                await store.save(connection, *due)
                await self._context.notify(connection, notices)

    async def announce_starts(self, connection: Connection, events: GameEvents) -> None:
        """Send `challenge_accepted` when a challenge's game begins its log.

        It is not sent at the last acceptance, so that whoever hears of the game can open it.
        """
        games = {
            game_origin.origin_id: game_origin.game_id
            for game_origin, records in events
            if game_origin.origin is Origin.DIRECT and game_origin.origin_id and records and records[0].seq == 1
        }
        for challenge in await store.read_many(connection, games) if games else []:
            for player in challenge.players:
                seat = next(iter(challenge.seats_of(player)), None)
                notice = v1.ChallengeAcceptedNotice(challenge_id=challenge.id, game_id=games[challenge.id], seat=seat)
                await self._context.notify(connection, [(player, notice)])

    async def purge_old(self) -> None:
        """Delete old challenges."""
        await store.purge_expired(self._context.database, _KEPT_FOR)
