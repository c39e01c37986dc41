"""Handlers for the caller's profile, for finding a player by username, and for the gateway's revocation check."""

from landlord import errors, rules, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Connection
from landlord.v1.bus import Credentials

from ..context import AccountsContext
from ..credentials import lock_caller
from ..store.credentials import no_longer_good
from ..store.players import read_by_username, rename_player


class ProfileHandlers:
    """Answers who a player is."""

    def __init__(self, accounts: AccountsContext) -> None:
        self._accounts = accounts

    @handles(operations.GET_ME)
    async def get_me(self, call: Call[v1.GetMeRequest]) -> v1.Player:
        """Return the caller."""
        return (await self._accounts.caller(call)).own_view()

    @handles(operations.UPDATE_ME)
    async def update_me(self, call: Call[v1.UpdateMeRequest]) -> v1.Player:
        """Rename the caller."""

        async def rename(connection: Connection) -> v1.Player:
            player = await lock_caller(connection, call)
            rules.check_name(call.body.name)
            await rename_player(connection, player.id, call.body.name)
            return player._replace(name=call.body.name).own_view()

        return await self._accounts.idempotency.once(call, v1.Player, rename)

    @handles(operations.CHECK_CREDENTIALS)
    async def check_credentials(self, call: Call[Credentials]) -> Credentials:
        """Return those of these credentials that are no longer valid."""
        async with self._accounts.database.connection() as connection:
            return Credentials(credentials=await no_longer_good(connection, call.body.credentials))

    @handles(operations.FIND_PLAYER)
    async def find_player(self, call: Call[v1.FindPlayerRequest]) -> v1.FoundPlayer:
        """Find an account by its username."""
        async with self._accounts.database.connection() as connection:
            player = await read_by_username(connection, call.body.username)
        if player is None or player.username is None or player.banned:
            raise errors.NO_SUCH_PLAYER_USERNAME(username=call.body.username)
        return v1.FoundPlayer(id=player.id, name=player.name, username=player.username, is_bot=player.is_bot)
