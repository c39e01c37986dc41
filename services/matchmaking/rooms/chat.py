"""Table chat and private chat."""

import unicodedata

import asyncpg
from msgspec.structs import replace

from landlord import errors, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection
from landlord.runtime.pagination import Paging

from ..accounts.players import blocks_among, read_caller
from ..context import Context
from .room import Room
from .transaction import RoomTransactions

_WITHIN_S = 10
_LINES_PER_PAGE = 50

COLUMNS = "seq, at, kind, player, text, recipient, banker, (SELECT name FROM players WHERE id = player)"
# The one statement of which lines a member, `$2`, may read.
MAY_READ = """(
    kind = 'chat' AND (recipient IS NULL OR $2 IN (player, recipient, banker))
    AND NOT EXISTS (SELECT FROM blocks WHERE blocker = $2 AND blocked = player)
)"""
_LATEST = f"SELECT {COLUMNS} FROM room_events WHERE room_id = $1 AND {MAY_READ} AND seq < $3 ORDER BY seq DESC LIMIT $4"
_SAID_LATELY = """
    SELECT count(*) FROM room_events
    WHERE player = $1 AND kind = 'chat' AND at > now() - $2 * interval '1 second' AND room_id = $3
"""


class Chat:
    def __init__(self, context: Context, transactions: RoomTransactions) -> None:
        self._database = context.database
        self._max_lines = context.limits.chat_lines
        self._transactions = transactions

    async def send(self, call: Call[v1.SendRoomChatRequest]) -> v1.RoomChatLine:
        text, to = call.body.text, call.body.to

        async def work(connection: Connection, room: Room, caller: str) -> v1.RoomChatLine:
            room.require_member(caller)
            _check_text(text)
            if to and (room.named_member(to).player, caller) in await blocks_among(connection, [to, caller]):
                raise errors.BLOCKED_CHAT()
            if await connection.fetchval(_SAID_LATELY, caller, _WITHIN_S, room.id) >= self._max_lines:
                raise errors.CHAT_TOO_FAST(max_lines=self._max_lines, within_s=_WITHIN_S, retry_after_s=_WITHIN_S)
            banker = room.banker if to else None
            room.note(v1.RoomEventKind.CHAT, caller, text=text, recipient=to, banker=banker)
            # The receipt keeps neither the words nor the name, which an erasure would not find there.
            return v1.RoomChatLine(
                seq=room.seq, at=room.news[-1].at, player=caller, name="", text="", to=to, banker=banker
            )

        line = await self._transactions.once(call, await self._transactions.find(call), v1.RoomChatLine, work)
        async with self._database.connection() as connection:
            return replace(line, text=text, name=(await read_caller(connection, call)).name)

    async def latest(self, call: Call[v1.ListRoomChatRequest]) -> v1.RoomChatPage:
        room, paging = await self._transactions.find(call), Paging(call.body.limit, _LINES_PER_PAGE)
        before = room.seq + 1 if call.body.before is None else call.body.before
        async with self._database.connection() as connection:
            reader = room.require_member((await read_caller(connection, call)).id).player
            rows = await connection.fetch(_LATEST, room.id, reader, before, paging.to_read)
        newest_first, next_before = paging.cut([*map(line_of, rows)], lambda line: line.seq)
        return v1.RoomChatPage(lines=newest_first[::-1], next_before=next_before)


def line_of(row: asyncpg.Record) -> v1.RoomChatLine:
    return v1.RoomChatLine(
        seq=row["seq"],
        at=row["at"],
        player=row["player"],
        name=row["name"],
        text=row["text"],
        to=row["recipient"],
        banker=row["banker"],
    )


def _check_text(text: str) -> None:
    categories = {unicodedata.category(character) for character in text.replace("\n", " ")}
    if all(category[0] in "CZ" for category in categories):
        raise errors.BAD_TEXT_BLANK()
    if "Cc" in categories:
        raise errors.BAD_TEXT_CONTROL()
