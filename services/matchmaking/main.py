"""The entry point of `landlord serve matchmaking`."""

from pathlib import Path

from landlord.runtime import operations
from landlord.runtime.service import Service, run_replica

from . import accounts, challenges, consents, notices, queue, ratings, rooms, tournaments, webhooks
from .accounts import personal as of_accounts
from .accounts.personal import Keeper
from .challenges import personal as of_challenges
from .consents import personal as of_consents
from .handlers import Handlers
from .lobby import Lobby
from .notices import personal as of_notices
from .queue import personal as of_queue
from .ratings import personal as of_ratings
from .rooms import personal as of_rooms
from .tournaments import personal as of_tournaments
from .webhooks import personal as of_webhooks

# Every part that keeps anything about a player. Erasing from the others can send notices, so those come last.
KEEPERS: tuple[Keeper, ...] = (
    of_accounts,
    of_consents,
    of_challenges,
    of_queue,
    of_ratings,
    of_rooms,
    of_tournaments,
    of_notices,
    of_webhooks,
)

_SWEEP_S = 1.0
_COUNT_S = 5.0
_FORGET_S = 60.0


async def serve() -> None:
    await run_replica("matchmaking", install)


async def install(service: Service) -> None:
    database = await service.open_database(Path(__file__).with_name("migrations"))
    lobby = Lobby(service, database)
    accounts.install(lobby, KEEPERS)
    for part in (notices, ratings, queue, consents, challenges, rooms, tournaments, webhooks):
        part.install(lobby)
    handlers = Handlers(lobby)
    service.handle(operations.CREATE_PLAYER, handlers.create_player)
    service.handle(operations.FIND_PLAYERS, handlers.find_players)
    service.handle(operations.CREATE_GAME, handlers.create_game)
    service.handle(operations.CREATE_RULE_SET, handlers.create_rule_set)
    service.handle(operations.GET_RULE_SET, handlers.get_rule_set)
    service.handle(operations.LIST_RULE_SETS, handlers.list_rule_sets)
    service.handle(operations.LIST_UNSTARTED_SET_ASIDE, lobby.asides.list)
    service.handle(operations.BRING_BACK_UNSTARTED, lobby.asides.bring_back)
    service.every(_SWEEP_S, lobby.starter.sweep)
    service.every(_COUNT_S, lobby.asides.count)
    service.every(_FORGET_S, lobby.receipts.forget_old)
    await service.follow(database, lobby.hear_play)
