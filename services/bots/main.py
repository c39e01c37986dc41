"""The bots service's entry point."""

from datetime import timedelta

from landlord.runtime import operations
from landlord.runtime.service import Service, run_replica
from landlord.strategy import computer_player

from .handlers import Handlers
from .runner import BotFactory, BotRunner


async def serve() -> None:
    await run_replica("bots", prepare)


async def prepare(service: Service, make_bot: BotFactory = computer_player) -> None:
    pause = timedelta(milliseconds=service.settings.count("LANDLORD_BOT_PAUSE_MS", 0))
    handlers = Handlers(service, BotRunner(make_bot), pause)
    service.handle(operations.WAKE_BOTS, handlers.wake)
    service.every(0, handlers.play_woken_games)
