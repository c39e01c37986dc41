"""The entry point of `landlord serve matchmaking`."""

from pathlib import Path

from landlord.runtime import operations
from landlord.runtime.service import Service, run_replica

from . import accounts, challenges, consents, notices, queue, ratings, rooms, tournaments, webhooks
from .accounts import personal_data as of_accounts
from .accounts.personal_data import PersonalDataSource
from .challenges import personal_data as of_challenges
from .consents import personal_data as of_consents
from .context import Context
from .handlers import Handlers
from .notices import personal_data as of_notices
from .queue import personal_data as of_queue
from .ratings import personal_data as of_ratings
from .rooms import personal_data as of_rooms
from .tournaments import personal_data as of_tournaments
from .webhooks import personal_data as of_webhooks

# Every part that keeps anything about a player. Erasing from the others can send notices, so those come last.
PERSONAL_DATA_SOURCES: tuple[PersonalDataSource, ...] = (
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
    context = Context(service, database)
    accounts.install(context, PERSONAL_DATA_SOURCES)
    for part in (notices, ratings, queue, consents, challenges, rooms, tournaments, webhooks):
        part.install(context)
    handlers = Handlers(context)
    service.handle(operations.CREATE_PLAYER, handlers.create_player)
    service.handle(operations.FIND_PLAYERS, handlers.find_players)
    service.handle(operations.CREATE_GAME, handlers.create_game)
    service.handle(operations.CREATE_RULE_SET, handlers.create_rule_set)
    service.handle(operations.GET_RULE_SET, handlers.get_rule_set)
    service.handle(operations.LIST_RULE_SETS, handlers.list_rule_sets)
    service.handle(operations.LIST_UNSTARTED_SET_ASIDE, context.quarantine.list)
    service.handle(operations.BRING_BACK_UNSTARTED, context.quarantine.bring_back)
    service.every(_SWEEP_S, context.starter.sweep)
    service.every(_COUNT_S, context.quarantine.count)
    service.every(_FORGET_S, context.idempotency.purge_old)
    await service.follow(database, context.on_game_events)
