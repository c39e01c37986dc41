"""Starting committed games on the board service. Its start is idempotent, so it is retried until it is answered."""

import asyncio

from landlord import v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.logs import log
from landlord.runtime.problems import explain, is_outage
from landlord.v1.bus import StartGameRequest

from .quarantine import Quarantine
from .store import PendingGames

_STARTS_PER_SWEEP = 50


class Starter:
    """Starts games, and retries those that did not start: the relay of an outbox."""

    def __init__(self, bus: Bus, pending: PendingGames, quarantine: Quarantine) -> None:
        self._bus = bus
        self._pending = pending
        self._quarantine = quarantine

    async def start(self, game_id: str) -> v1.Game:
        """Start a game, and return it at its start as its host sees it."""
        table = await self._pending.table(game_id)
        request = StartGameRequest(game_id=game_id, table=table)
        game = await self._bus.call(operations.START_GAME, request, player=table.roster.people[table.host])
        await self._pending.mark_started(game_id)
        return game

    async def sweep(self) -> None:
        """Start the games whose requests were cut short, by an outage of the board service or a crash."""
        await asyncio.gather(*map(self._start_late, await self._pending.claim_unstarted(_STARTS_PER_SWEEP)))

    async def ensure(self, game_id: str) -> None:
        """Start a game now, unless it has started. If the board service does not answer, that is left to the sweep."""
        if not await self._pending.is_started(game_id):
            await self.try_start(game_id)

    async def try_start(self, game_id: str) -> bool:
        """Start a game, and return whether that worked. A failure is logged and left to the sweep."""
        return await self._attempt(game_id) is None

    async def _start_late(self, game_id: str) -> None:
        if (problem := await self._attempt(game_id)) is None:
            log.info("started a game late", game=game_id)
        elif not is_outage(problem):
            await self._quarantine.note_failure(game_id, problem)

    async def _attempt(self, game_id: str) -> ProblemError | None:
        try:
            await self.start(game_id)
        except Exception as error:
            problem = explain(error)
            report = log.warning if is_outage(problem) else log.error
            report("a game has yet to start", game=game_id, code=problem.code, error=problem.detail)
            return problem
        return None
