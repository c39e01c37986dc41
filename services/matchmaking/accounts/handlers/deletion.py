"""Handlers for account deletion and bans."""

from landlord import errors, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Connection
from landlord.v1.accounts_bus import SetBanRequest

from ..context import AccountsContext
from ..credentials import end_everything, lock_caller
from ..deletion import retire
from ..player import Kind, no_such_player
from ..store.players import read_player, set_banned


class DeletionHandlers:
    """Deletes and bans players."""

    def __init__(self, accounts: AccountsContext) -> None:
        self._accounts = accounts

    @handles(operations.DELETE_ME)
    async def delete_me(self, call: Call[v1.DeleteMeRequest]) -> v1.PlayerDeleted:
        """Delete the caller. An account must give its password."""
        accounts, masked = self._accounts, self._accounts.passwords.masked(call)
        if earlier := await accounts.idempotency.recall(masked, v1.PlayerDeleted):
            return earlier
        player = await accounts.caller(call)
        if player.kind is Kind.APP:
            raise errors.NOT_A_PERSON()
        if player.kind is Kind.ACCOUNT:
            if call.body.password is None:
                raise errors.WRONG_PASSWORD_MISSING()
            await accounts.passwords.confirm(call, player, call.body.password)

        async def delete(connection: Connection, ended: list[str]) -> v1.PlayerDeleted:
            await lock_caller(connection, call)
            ended += await retire(connection, player.id)
            return v1.PlayerDeleted(id=player.id)

        return await accounts.once_revoking(masked, v1.PlayerDeleted, delete)

    @handles(operations.SET_BAN)
    async def set_ban(self, call: Call[SetBanRequest]) -> v1.Player:
        """Ban or unban a player, for the operator. A ban revokes all its tokens."""
        async with self._accounts.database.transaction() as connection:
            if (player_id := await set_banned(connection, call.body.player, call.body.banned)) is None:
                raise no_such_player(call.body.player)
            ended = await end_everything(connection, player_id) if call.body.banned else []
            player = await read_player(connection, player_id)
        self._accounts.announce(ended)
        return player.own_view()
