"""The outbox of the referee's commands to the board service."""

import asyncio
from datetime import timedelta

import msgspec

from landlord import rules, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.logs import log

from ..context import Context
from .store.orders import claim_due_orders, delete_order, read_first_order

_GAMES_PER_SWEEP = 100
_GAMES_AT_ONCE = 4
_LONGEST_RETRY = timedelta(seconds=10)


_decode_action = msgspec.msgpack.Decoder(v1.Action).decode


class RefereeOutbox:
    """Sends stored commands: each game's in order, and each under an idempotency key of its own."""

    def __init__(self, context: Context) -> None:
        self._bus = context.service.bus
        self._database = context.database

    async def sweep(self) -> None:
        """Send the commands that are due for a retry."""
        due = await claim_due_orders(self._database, _LONGEST_RETRY, _GAMES_PER_SWEEP)
        games = iter(set(due))

        async def work() -> None:
            for game_id in games:
                await self.send(game_id)

        await asyncio.gather(*(work() for _ in range(_GAMES_AT_ONCE)))

    async def send(self, game_id: str) -> None:
        """Send a game's queued commands.

        What cannot be sent now, to a board that is down or a game that has yet to start, is left to the sweep.
        """
        try:
            while order := await read_first_order(self._database, game_id):
                await self._command(game_id, _decode_action(order["action"]), key=f"order-{order['id']}")
                await delete_order(self._database, order["id"])
        except ProblemError as problem:
            log.warning("a referee's command must wait", game=game_id, code=problem.code)

    async def _command(self, game_id: str, action: v1.Action, key: str) -> None:
        command = v1.SendCommandRequest(game_id=game_id, action=action)
        try:
            await self._bus.call(operations.SEND_COMMAND, command, player=rules.SERVER, key=key)
        except ProblemError as problem:
            # The game is over, or the seat is out: either way there is nothing left to do.
            if problem.status != 409:
                raise
            log.info("a referee's command came too late", game=game_id, code=problem.code)
