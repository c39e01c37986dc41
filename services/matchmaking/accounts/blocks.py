"""One player's wish to have nothing to do with another."""

import asyncpg

from landlord import errors, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection

from .context import AccountsContext
from .credentials import confirm_caller, lock_caller
from .pagination import read_page
from .players import no_such_player, read_if_present

BLOCKS_BY = "SELECT blocked, name, blocks.created_at FROM blocks JOIN players ON id = blocked WHERE blocker = $1"
_BLOCK = "INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true"


class Blocks:
    def __init__(self, accounts: AccountsContext) -> None:
        self._accounts = accounts

    async def block(self, call: Call[v1.BlockPlayerRequest]) -> v1.PlayerBlock:
        other_id, most = call.body.player_id, self._accounts.limits.blocks_per_player

        async def block(connection: Connection) -> v1.PlayerBlock:
            caller = await lock_caller(connection, call)
            if other_id == caller.id:
                raise errors.CANNOT_BLOCK_SELF()
            if await read_if_present(connection, other_id) is None:
                raise no_such_player(other_id)
            is_new = await connection.fetchval(_BLOCK, caller.id, other_id)
            if is_new and await connection.fetchval("SELECT count(*) FROM blocks WHERE blocker = $1", caller.id) > most:
                raise errors.TOO_MANY_BLOCKS(most=most)
            (row,) = await connection.fetch(f"{BLOCKS_BY} AND blocked = $2", caller.id, other_id)
            return as_block(row)

        return await self._accounts.idempotency.once(call, v1.PlayerBlock, block)

    async def unblock(self, call: Call[v1.UnblockPlayerRequest]) -> v1.PlayerUnblocked:
        other_id = call.body.player_id

        async def unblock(connection: Connection) -> v1.PlayerUnblocked:
            caller = await lock_caller(connection, call)
            await connection.execute("DELETE FROM blocks WHERE blocker = $1 AND blocked = $2", caller.id, other_id)
            return v1.PlayerUnblocked(player=other_id)

        return await self._accounts.idempotency.once(call, v1.PlayerUnblocked, unblock)

    async def list(self, call: Call[v1.ListBlocksRequest]) -> v1.PlayerBlockPage:
        async with self._accounts.database.connection() as connection:
            caller = await confirm_caller(connection, call)
            blocks, after = await read_page(connection, BLOCKS_BY, caller.id, "blocked", call.body, as_block)
        return v1.PlayerBlockPage(blocks=blocks, next_after=after)


def as_block(row: asyncpg.Record) -> v1.PlayerBlock:
    return v1.PlayerBlock(player=row["blocked"], name=row["name"], created_at=row["created_at"])
