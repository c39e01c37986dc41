"""The end of a player: by its own wish, or by the operator's ban."""

from landlord import errors, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection
from landlord.v1.accounts_bus import SetBanRequest

from ..idempotency.redaction import ERASED_NAME
from .context import AccountsContext
from .credentials import end_everything, lock_caller
from .players import Kind, no_such_player, read_player

_RETIRE = """
    UPDATE players SET deleted = true, name = $2, username = NULL, password_hash = NULL, app_user = NULL WHERE id = $1
"""
# An id is public and a username is anyone's to take, so the id comes first.
_SET_BAN = """
    UPDATE players SET banned = $2 WHERE NOT deleted AND id = coalesce(
        (SELECT id FROM players WHERE id = $1),
        (SELECT id FROM players WHERE lower(username) = lower($1) AND username IS NOT NULL)
    ) RETURNING id
"""


class DeletionHandlers:
    def __init__(self, accounts: AccountsContext) -> None:
        self._accounts = accounts

    async def delete_me(self, call: Call[v1.DeleteMeRequest]) -> v1.PlayerDeleted:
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

    async def set_ban(self, call: Call[SetBanRequest]) -> v1.Player:
        async with self._accounts.database.transaction() as connection:
            if (player_id := await connection.fetchval(_SET_BAN, call.body.player, call.body.banned)) is None:
                raise no_such_player(call.body.player)
            ended = await end_everything(connection, player_id) if call.body.banned else []
            player = await read_player(connection, player_id)
        self._accounts.announce(ended)
        return player.own_view()


async def retire(connection: Connection, player_id: str) -> list[str]:
    """Delete a player here and now, and leave the rest to `Eraser`. Gives the ids of the tokens that have ended."""
    await connection.execute(_RETIRE, player_id, ERASED_NAME)
    await connection.execute("INSERT INTO erasures (player) VALUES ($1) ON CONFLICT DO NOTHING", player_id)
    return await end_everything(connection, player_id)
