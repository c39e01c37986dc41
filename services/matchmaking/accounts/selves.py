"""What a caller may ask about itself, and what a gateway asks about callers."""

from landlord import rules, v1
from landlord.runtime.calls import Call
from landlord.runtime.database import Connection
from landlord.v1.bus import Credentials

from .credentials import lock_caller, no_longer_good
from .office import Office


class Selves:
    def __init__(self, office: Office) -> None:
        self._office = office

    async def get_me(self, call: Call[v1.GetMeRequest]) -> v1.Player:
        return (await self._office.caller(call)).own_view()

    async def update_me(self, call: Call[v1.UpdateMeRequest]) -> v1.Player:
        async def rename(connection: Connection) -> v1.Player:
            player = await lock_caller(connection, call)
            rules.check_name(call.body.name)
            await connection.execute("UPDATE players SET name = $2 WHERE id = $1", player.id, call.body.name)
            return player._replace(name=call.body.name).own_view()

        return await self._office.receipts.once(call, v1.Player, rename)

    async def check_credentials(self, call: Call[Credentials]) -> Credentials:
        async with self._office.database.connection() as connection:
            return Credentials(credentials=await no_longer_good(connection, call.body.credentials))
