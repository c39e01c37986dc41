"""The entry point of `landlord serve trading`."""

from pathlib import Path

from landlord.runtime.service import Service, run_replica

from .backfill import Backfill
from .handlers import Handlers
from .store import Store, write_history

_BACKFILL_PAUSE_S = 2.0


async def serve() -> None:
    """Run one replica until it is stopped."""
    await run_replica("trading", install)


async def install(service: Service) -> None:
    """Open the database, register the handlers and start the background tasks."""
    database = await service.open_database(Path(__file__).with_name("migrations"))
    follower = await service.follow(database, write_history)
    service.add_handlers(Handlers(service.bus, Store(database), follower))
    service.every(_BACKFILL_PAUSE_S, Backfill(service.bus, database).sweep)
