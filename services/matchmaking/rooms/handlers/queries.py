"""Handlers that read and list rooms."""

import asyncpg

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Connection
from landlord.runtime.pagination import Paging, number_from_cursor

from ...accounts.credentials import read_caller
from .. import store, views
from .base import RoomHandlers

_ROOMS_PER_PAGE = 20


class QueryHandlers(RoomHandlers):
    """The rooms' read-only operations."""

    @handles(operations.LIST_ROOMS)
    async def listed(self, call: Call[v1.ListRoomsRequest]) -> v1.RoomPage:
        """List the open rooms that anybody may find."""
        paging = Paging(call.body.limit, _ROOMS_PER_PAGE)
        async with self._database.connection() as connection:
            rows = await store.read_listed(connection, call.player, number_from_cursor(call.body.after), paging.to_read)
            return await _page(connection, paging, rows)

    @handles(operations.LIST_MY_ROOMS)
    async def own(self, call: Call[v1.ListMyRoomsRequest]) -> v1.RoomPage:
        """List the caller's rooms."""
        paging = Paging(call.body.limit, _ROOMS_PER_PAGE)
        async with self._database.connection() as connection:
            caller = await read_caller(connection, call)
            rows = await store.read_own(connection, caller.id, number_from_cursor(call.body.after), paging.to_read)
            return await _page(connection, paging, rows)

    @handles(operations.GET_ROOM)
    async def get(self, call: Call[v1.GetRoomRequest]) -> v1.Room:
        """Return a room by its id or its code."""
        return await self._transactions.named(views.unnamed(await self._transactions.find_synced(call)))


async def _page(connection: Connection, paging: Paging, rows: list[asyncpg.Record]) -> v1.RoomPage:
    rooms = [views.unnamed(store.decode(row["state"])) for row in rows]
    await views.fill_names(connection, rooms)
    places = {room.id: str(row["number"]) for room, row in zip(rooms, rows, strict=True)}
    page, after = paging.cut(rooms, lambda room: places[room.id])
    return v1.RoomPage(rooms=page, next_after=after)
