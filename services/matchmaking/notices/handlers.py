"""Reading notices, and forgetting old ones."""

from datetime import timedelta
from typing import Any

import msgspec

from landlord import errors, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.pagination import fill_page
from landlord.v1.channel_bus import ChannelRequest, NoticeUpdatePage

from ..accounts.players import read_caller
from ..retention import purge

KEPT_FOR = timedelta(days=7)
_PER_PAGE = 100

_NOTICE: msgspec.msgpack.Decoder[v1.Notice] = msgspec.msgpack.Decoder(v1.Notice)

_READ = """
    SELECT seq, at, player, app_user, notice FROM notices JOIN players ON players.id = player
    WHERE stream = $1 AND seq > $2 ORDER BY seq LIMIT $3
"""


async def read_notices(connection: Connection, stream: str, after: int, limit: int | None) -> list[v1.NoticeRecord]:
    return [
        v1.NoticeRecord(seq=seq, at=at, player=player, user=user, notice=_NOTICE.decode(notice))
        for seq, at, player, user, notice in await connection.fetch(_READ, stream, after, limit)
    ]


class Inbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def list_notices(self, call: Call[v1.ListNoticesRequest]) -> v1.NoticePage:
        page = await self._page(call, after := call.body.after, call.body.limit or _PER_PAGE)
        if after > page.seq:
            raise errors.NO_SUCH_EVENT_NOTICE(after=after, seq=page.seq)
        return page

    async def read_channel(self, call: Call[ChannelRequest]) -> NoticeUpdatePage:
        page = await self._page(call, call.body.after, _PER_PAGE)
        return NoticeUpdatePage(updates=page.notices, seq=page.seq)

    async def purge_old(self) -> None:
        # The oldest first, so that a reader finds no gap.
        await purge(self._database, "notices", "at < now() - $1::interval ORDER BY at", KEPT_FOR)

    async def _page(self, call: Call[Any], after: int | None, limit: int) -> v1.NoticePage:
        async with self._database.connection() as connection:
            stream = (await read_caller(connection, call)).id
            # Read first, so that an empty page vouches for all up to it.
            seq = await connection.fetchval("SELECT seq FROM notice_streams WHERE id = $1", stream) or 0
            notices = [] if after is None or after >= seq else await read_notices(connection, stream, after, limit)
        return v1.NoticePage(notices=fill_page(each for each in notices if each.seq <= seq), seq=seq)
