"""Trading's entry point."""

from pathlib import Path

from landlord.runtime.operations import Trading
from landlord.runtime.service import Service, running

from .backfill import Backfill
from .handlers import Handlers
from .store import Store, write_history

_BACKFILL_PAUSE_S = 2.0


async def serve() -> None:
    async with running("trading") as service:
        await prepare(service)
        await service.run()


async def prepare(service: Service) -> None:
    database = await service.open_database(Path(__file__).with_name("migrations"))
    handlers = Handlers(service.bus, Store(database), await service.follow(database, write_history))
    service.handle(Trading.SEND_COMMAND, handlers.send_command)
    service.handle(Trading.RUN_CLOCKS, handlers.run_clocks)
    service.handle(Trading.LIST_OFFERS, handlers.list_offers)
    service.handle(Trading.LIST_AUCTIONS, handlers.list_auctions)
    service.handle(Trading.GET_AUCTION_PRICES, handlers.get_auction_prices)
    service.handle(Trading.ERASE_PROMISES, handlers.erase_promises)
    service.every(_BACKFILL_PAUSE_S, Backfill(service.bus, database).sweep)
