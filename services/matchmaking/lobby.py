"""What the parts of matchmaking share, and how each hears of what happens in the others."""

from collections.abc import Awaitable, Callable

from landlord import v1
from landlord.runtime.database import Connection, Database
from landlord.runtime.limits import Limits
from landlord.runtime.service import Service

from .allowance import Allowance
from .asides import Asides
from .notifier import Notifier
from .receipts import Receipts
from .starter import Starter
from .store import Store
from .tables import Sitting, Tables, read_sittings

Play = list[tuple[Sitting, list[v1.Record]]]
OnPlay = Callable[[Connection, Play], Awaitable[None]]
"""Is given each game's new records once and in order. It must change nothing outside the transaction."""


class Lobby:
    def __init__(self, service: Service, database: Database) -> None:
        self.service = service
        self.limits = Limits.read(service.settings)
        self.database = database
        self.store = Store(database)
        self.receipts = Receipts(database)
        self.allowance = Allowance(self.limits.games_per_player)
        self.asides = Asides(database)
        self.starter = Starter(service.bus, Tables(database), self.asides)
        self.notifier = Notifier(service.bus, database)
        self.notify = self.notifier.notify
        self.on_notice = self.notifier.listeners
        self.on_play: list[OnPlay] = []

    async def hear_play(self, connection: Connection, records: dict[str, list[v1.Record]]) -> None:
        play = [(sitting, records[sitting.game_id]) for sitting in await read_sittings(connection, records)]
        async with self.notifier.together(connection):
            for listener in self.on_play:
                await listener(connection, play)
