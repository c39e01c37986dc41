"""Trading's entry point."""

from pathlib import Path

from landlord.runtime import operations
from landlord.runtime.service import Service, run_replica

from .backfill import Backfill
from .handlers import Handlers
from .store import Store, write_history

_BACKFILL_PAUSE_S = 2.0


async def serve() -> None:
    await run_replica("trading", prepare)


async def prepare(service: Service) -> None:
    database = await service.open_database(Path(__file__).with_name("migrations"))
    handlers = Handlers(service.bus, Store(database), await service.follow(database, write_history))
    service.handle(operations.SEND_MARKET_COMMAND, handlers.send_command)
    service.handle(operations.RUN_MARKET_CLOCKS, handlers.run_clocks)
    service.handle(operations.LIST_OFFERS, handlers.list_offers)
    service.handle(operations.LIST_AUCTIONS, handlers.list_auctions)
    service.handle(operations.GET_AUCTION_PRICES, handlers.get_auction_prices)
    service.handle(operations.ERASE_PROMISES, handlers.erase_promises)
    service.every(_BACKFILL_PAUSE_S, Backfill(service.bus, database).sweep)
