"""What a caller may ask about itself, and what a gateway asks about callers."""

from landlord import rules, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection
from landlord.v1.bus import Credentials

from .context import AccountsContext
from .credentials import lock_caller, no_longer_good


class ProfileHandlers:
    def __init__(self, accounts: AccountsContext) -> None:
        self._accounts = accounts

    async def get_me(self, call: Call[v1.GetMeRequest]) -> v1.Player:
        return (await self._accounts.caller(call)).own_view()

    async def update_me(self, call: Call[v1.UpdateMeRequest]) -> v1.Player:
        async def rename(connection: Connection) -> v1.Player:
            player = await lock_caller(connection, call)
            rules.check_name(call.body.name)
            await connection.execute("UPDATE players SET name = $2 WHERE id = $1", player.id, call.body.name)
            return player._replace(name=call.body.name).own_view()

        return await self._accounts.idempotency.once(call, v1.Player, rename)

    async def check_credentials(self, call: Call[Credentials]) -> Credentials:
        async with self._accounts.database.connection() as connection:
            return Credentials(credentials=await no_longer_good(connection, call.body.credentials))
