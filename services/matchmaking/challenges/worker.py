"""What happens to challenges without a request: expiry, the news that a game has started, and deletion."""

from datetime import timedelta

from landlord import v1
from landlord.runtime.database import Connection

from ..forgetting import forget
from ..lobby import Lobby, Play
from ..tables import Origin
from . import store
from .challenge import Status

# As long as a notice can lead to one.
_KEPT_FOR = timedelta(days=7)
_BATCH = 500


class Worker:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby

    async def expire(self) -> None:
        async with self._lobby.database.transaction() as connection:
            if due := await store.lock_expired(connection, _BATCH):
                notices = [notice for challenge in due for notice in challenge.close(Status.EXPIRED)]
                await store.save(connection, *due)
                await self._lobby.notify(connection, notices)

    async def announce_starts(self, connection: Connection, play: Play) -> None:
        """Told from the game's log and not at the last acceptance, so that whoever hears of the game can open it."""
        games = {
            sitting.origin_id: sitting.game_id
            for sitting, records in play
            if sitting.origin is Origin.DIRECT and sitting.origin_id and records and records[0].seq == 1
        }
        for challenge in await store.read_many(connection, games) if games else []:
            for player in challenge.players:
                seat = next(iter(challenge.seats_of(player)), None)
                notice = v1.ChallengeAcceptedNotice(challenge_id=challenge.id, game_id=games[challenge.id], seat=seat)
                await self._lobby.notify(connection, [(player, notice)])

    async def forget_old(self) -> None:
        await forget(self._lobby.database, "challenges", "expires_at < now() - $1::interval", _KEPT_FOR)
