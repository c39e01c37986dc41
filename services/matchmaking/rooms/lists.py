"""Finding rooms without a code: those that are listed, and one's own."""

from landlord import v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.pagination import Paging, number_from_cursor

from ..accounts.players import read_caller
from . import store, views

_ROOMS_PER_PAGE = 20

# A room that has been silent for an hour has most likely been walked away from.
_LISTED = """
    SELECT number, state FROM rooms WHERE listed AND status = 'open' AND active_at > now() - interval '1 hour'
    AND NOT EXISTS (SELECT FROM blocks WHERE (blocker, blocked) IN ((host, $1), ($1, host)))
    AND number < $2 ORDER BY number DESC LIMIT $3
"""
_OWN = """
    SELECT number, state FROM rooms WHERE members @> ARRAY[$1] AND status != 'closed'
    AND number < $2 ORDER BY number DESC LIMIT $3
"""


async def listed(database: Database, call: Call[v1.ListRoomsRequest]) -> v1.RoomPage:
    async with database.connection() as connection:
        return await _page(connection, _LISTED, call.player, call.body)


async def own(database: Database, call: Call[v1.ListMyRoomsRequest]) -> v1.RoomPage:
    async with database.connection() as connection:
        return await _page(connection, _OWN, (await read_caller(connection, call)).id, call.body)


async def _page(
    connection: Connection, query: str, player: str | None, request: v1.ListRoomsRequest | v1.ListMyRoomsRequest
) -> v1.RoomPage:
    paging = Paging(request.limit, _ROOMS_PER_PAGE)
    rows = await connection.fetch(query, player, number_from_cursor(request.after), paging.to_read)
    rooms = [views.unnamed(store.decode(row["state"])) for row in rows]
    await views.fill_names(connection, rooms)
    places = {room.id: str(row["number"]) for room, row in zip(rooms, rows, strict=True)}
    page, after = paging.cut(rooms, lambda room: places[room.id])
    return v1.RoomPage(rooms=page, next_after=after)
