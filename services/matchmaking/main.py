"""The entry point of `landlord serve matchmaking`."""

from pathlib import Path

from landlord.runtime.operations import Matchmaking
from landlord.runtime.service import Service, running

from .handlers import Handlers
from .receipts import Receipts
from .starter import Starter
from .store import Store

_SWEEP_S = 1.0
_FORGET_S = 60.0


async def serve() -> None:
    async with running("matchmaking") as service:
        await install(service)
        await service.run()


async def install(service: Service) -> None:
    database = await service.open_database(Path(__file__).with_name("migrations"))
    store, receipts = Store(database), Receipts(database)
    starter = Starter(service.bus, store)
    handlers = Handlers(service.settings, store, receipts, starter)
    service.handle(Matchmaking.CREATE_PLAYER, handlers.create_player)
    service.handle(Matchmaking.GET_ME, handlers.get_me)
    service.handle(Matchmaking.CHECK_TOKENS, handlers.check_tokens)
    service.handle(Matchmaking.FIND_PLAYERS, handlers.find_players)
    service.handle(Matchmaking.CREATE_GAME, handlers.create_game)
    service.handle(Matchmaking.CREATE_RULE_SET, handlers.create_rule_set)
    service.handle(Matchmaking.GET_RULE_SET, handlers.get_rule_set)
    service.handle(Matchmaking.LIST_RULE_SETS, handlers.list_rule_sets)
    service.every(_SWEEP_S, starter.sweep)
    service.every(_FORGET_S, receipts.forget_old)
