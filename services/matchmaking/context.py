"""What the parts of matchmaking share, and how each hears of what happens in the others."""

from collections.abc import Awaitable, Callable

from landlord import v1
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.limits import Limits
from landlord.runtime.service import Service

from .games.quarantine import Quarantine
from .games.quota import GameQuota
from .games.starter import Starter
from .games.store import GameOrigin, PendingGames, read_game_origins
from .idempotency.store import IdempotencyStore
from .notices.notifier import Notifier

GameEvents = list[tuple[GameOrigin, list[v1.Record]]]
GameEventsListener = Callable[[Connection, GameEvents], Awaitable[None]]
"""Is given each game's new records once and in order. It must change nothing outside the transaction."""


class Context:
    def __init__(self, service: Service, database: Database) -> None:
        self.service = service
        self.limits = Limits.read(service.settings)
        self.database = database
        self.idempotency = IdempotencyStore(database)
        self.quota = GameQuota(self.limits.games_per_player)
        self.quarantine = Quarantine(database)
        self.starter = Starter(service.bus, PendingGames(database), self.quarantine)
        self.notifier = Notifier(service.bus, database)
        self.notify = self.notifier.notify
        self.on_notice = self.notifier.listeners
        self.game_listeners: list[GameEventsListener] = []

    async def on_game_events(self, connection: Connection, records: dict[str, list[v1.Record]]) -> None:
        play = [
            (game_origin, records[game_origin.game_id]) for game_origin in await read_game_origins(connection, records)
        ]
        async with self.notifier.together(connection):
            for listener in self.game_listeners:
                await listener(connection, play)
