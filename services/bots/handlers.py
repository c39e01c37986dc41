"""The bots service's handlers."""

from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.v1 import bus

from .worker import BotWorker


class Handlers:
    """Takes the board service's wake-up calls."""

    def __init__(self, worker: BotWorker) -> None:
        self._worker = worker

    @handles(operations.WAKE_BOTS)
    async def wake(self, call: Call[bus.GameRequest]) -> bus.Done:
        """Queue a game in which a bot has to move, and reply without waiting for the move."""
        self._worker.wake(call.body.game_id)
        return bus.Done()
