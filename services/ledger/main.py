"""The entry point of `landlord serve ledger`."""

from functools import partial
from pathlib import Path

from landlord.runtime.operations import Ledger
from landlord.runtime.service import Service, running

from .alarm import report_discrepancies
from .handlers import Handlers
from .store import Store, post_records

_REPORT_S = 1.0


async def serve() -> None:
    async with running("ledger") as service:
        await install(service)
        await service.run()


async def install(service: Service) -> None:
    database = await service.open_database(Path(__file__).with_name("migrations"))
    store = Store(database)
    handlers = Handlers(await service.follow(database, post_records), store)
    service.handle(Ledger.GET_LEDGER, handlers.get_ledger)
    service.handle(Ledger.GET_STATEMENT, handlers.get_statement)
    service.handle(Ledger.GET_SETTLEMENT, handlers.get_settlement)
    service.every(_REPORT_S, partial(report_discrepancies, store))
