"""The worker that erases deleted players' data. Every step is idempotent, so any replica can resume a job."""

from collections.abc import Awaitable, Sequence
from datetime import datetime, timedelta

from landlord import v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.logs import log
from landlord.runtime.problems import is_outage
from landlord.v1.bus import EraseFromGameRequest, GameRequest

from ..games.rosters import without
from ..games.starter import Starter
from ..games.store import is_unstarted, lock_arrangement_naming, save_arrangement
from ..history.store import read_game_ids
from ..idempotency.store import erase_from_replies
from .context import AccountsContext
from .deletion import retire
from .personal_data import SourceGroup
from .store.erasures import claim_erasure, delete_erasure, postpone_erasure
from .store.players import lock_dependants

# A request that was under way at the deletion may still write, so a job is done once more after this long.
SETTLING = timedelta(minutes=1)

_FIRST_RETRY = timedelta(seconds=5)
_LONGEST_RETRY = timedelta(minutes=5)
_BATCH = 100
_LEAVE = v1.Leave(reason="This player has deleted their account.")


class Eraser:
    """Erases deleted players from every feature, from stored replies and from their games."""

    def __init__(self, accounts: AccountsContext, starter: Starter, sources: Sequence[SourceGroup]) -> None:
        self._accounts = accounts
        self._database = accounts.database
        self._starter = starter
        self._sources = sources

    async def sweep(self) -> None:
        """Run the erasure jobs that are due."""
        while job := await claim_erasure(self._database, _FIRST_RETRY, _LONGEST_RETRY, SETTLING):
            await self._erase(*job)

    async def _erase(self, player_id: str, settled_at: datetime, is_last: bool) -> None:
        # A guest that was deleted along with its tournament entry has not been announced yet.
        self._accounts.announce([player_id])
        await self._retire_dependants(player_id)
        for group in self._sources:
            async with self._database.transaction() as connection:
                for source in group:
                    await source.erase(connection, player_id)
        async with self._database.transaction() as connection:
            await erase_from_replies(connection, player_id)
        for game_id in await read_game_ids(self._database, player_id):
            await self._erase_from_game(game_id, player_id)
        if is_last:
            await delete_erasure(self._database, player_id)
            log.info("erased a player", player=player_id)
        else:
            await postpone_erasure(self._database, player_id, settled_at)

    async def _retire_dependants(self, player_id: str) -> None:
        """Delete an account's apps, or an app's users. Each gets a job of its own."""
        while True:
            async with self._database.transaction() as connection:
                rows = await lock_dependants(connection, player_id, _BATCH)
                ended = [token_id for row in rows for token_id in await retire(connection, row["id"])]
            if not rows:
                return
            self._accounts.announce(ended)

    async def _erase_from_game(self, game_id: str, player_id: str) -> None:
        """Erase a player from a game: on the board service first, since the start record is how the game is found."""
        if await is_unstarted(self._database, game_id):
            # Or a replica that has already read the table could start the game afterward, names and all.
            await _unless_refused(self._starter.start(game_id))
        await _unless_refused(self._leave(game_id, player_id))
        try:
            await self._accounts.bus.call(
                operations.ERASE_PLAYER, EraseFromGameRequest(game_id=game_id, player=player_id)
            )
        except ProblemError as problem:
            if problem.code != "no_such_game":
                raise
        async with self._database.transaction() as connection:
            if arrangement := await lock_arrangement_naming(connection, game_id, player_id):
                await save_arrangement(connection, game_id, without(arrangement, player_id))

    async def _leave(self, game_id: str, player_id: str) -> None:
        """Take a player out of a game, so that nobody waits for a seat, a host or a referee that will never move."""
        roster = await self._accounts.bus.call(operations.GET_ROSTER, GameRequest(game_id=game_id))
        playing = [seat for seat in roster.seats if not seat.out and not roster.finished]
        if not (others := [seat.seat for seat in playing if seat.player not in (None, player_id)]):
            return

        async def send(action: v1.Action, seat: int | None = None) -> None:
            command = v1.SendCommandRequest(game_id=game_id, seat=seat, action=action)
            await _unless_refused(self._accounts.bus.call(operations.SEND_COMMAND, command, player=player_id))

        if roster.banker == player_id:
            await send(v1.Resume())
        if roster.host == player_id:
            await send(v1.HandOver(target=others[0]))
        for seat in playing:
            if seat.player == player_id:
                await send(_LEAVE, seat.seat)


async def _unless_refused(attempt: Awaitable[object]) -> None:
    """Await a step, and log a refusal instead of raising it.

    An outage puts the job off. A refusal would only be repeated, and must not keep a name from being erased.
    """
    try:
        await attempt
    except ProblemError as problem:
        if is_outage(problem):
            raise
        log.info("a step of an erasure was refused", code=problem.code, error=problem.detail)
