"""The bots service's entry point."""

from datetime import timedelta

from landlord.runtime.operations import Bots
from landlord.runtime.service import Service, running
from landlord.strategy import computer_player

from .handlers import Handlers
from .minds import Hire, Minds


async def serve() -> None:
    async with running("bots") as service:
        await prepare(service)
        await service.run()


async def prepare(service: Service, hire: Hire = computer_player) -> None:
    pause = timedelta(milliseconds=service.settings.count("LANDLORD_BOT_PAUSE_MS", 0))
    handlers = Handlers(service, Minds(hire), pause)
    service.handle(Bots.WAKE, handlers.wake)
    service.every(0, handlers.play_woken_games)
