"""The entry point of `landlord serve ledger`."""

from functools import partial
from pathlib import Path

from landlord.runtime.service import Service, run_replica

from .audit import Auditor
from .discrepancies import report_discrepancies
from .handlers import Handlers
from .lag import post_and_time
from .store import TUNING, Store

_REPORT_S = 1.0


async def serve() -> None:
    """Run one replica until it is stopped."""
    await run_replica("ledger", install)


async def install(service: Service) -> None:
    """Open the database, register the handlers and start the background tasks."""
    database = await service.open_database(Path(__file__).with_name("migrations"), TUNING)
    store = Store(database)
    follower = await service.follow(database, post_and_time)
    service.add_handlers(Handlers(follower, store), Auditor(service.bus, database, follower))
    service.every(_REPORT_S, partial(report_discrepancies, store))
