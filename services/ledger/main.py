"""The entry point of `landlord serve ledger`."""

from functools import partial
from pathlib import Path

from landlord.runtime.operations import Admin, Ledger
from landlord.runtime.service import Service, running

from .alarm import report_discrepancies
from .audit import Auditor
from .handlers import Handlers
from .lag import post_and_time
from .store import TUNING, Store

_REPORT_S = 1.0


async def serve() -> None:
    async with running("ledger") as service:
        await install(service)
        await service.run()


async def install(service: Service) -> None:
    database = await service.open_database(Path(__file__).with_name("migrations"), TUNING)
    store = Store(database)
    follower = await service.follow(database, post_and_time)
    handlers, auditor = Handlers(follower, store), Auditor(service.bus, database, follower)
    service.handle(Ledger.GET_LEDGER, handlers.get_ledger)
    service.handle(Ledger.GET_STATEMENT, handlers.get_statement)
    service.handle(Ledger.GET_SETTLEMENT, handlers.get_settlement)
    service.handle(Admin.AUDIT_BOOKS, auditor.audit)
    service.handle(Admin.REBUILD_BOOKS, auditor.rebuild)
    service.every(_REPORT_S, partial(report_discrepancies, store))
