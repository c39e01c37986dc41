"""Rooms' rows. A room is read and written whole, and its events are numbered under the lock on its row."""

import msgspec
from msgspec.structs import replace

from landlord import errors
from landlord.runtime.db.pool import Connection

from ..store import over_classic
from .codes import LENGTH, new_code
from .room import Member, Room

_INSERT = """
    INSERT INTO rooms (id, state, status, listed, host, members, authors, code) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
    ON CONFLICT (code) DO NOTHING RETURNING id
"""
_UPDATE = """
    UPDATE rooms SET state = $2, status = $3, listed = $4, host = $5, members = $6, authors = $7, active_at = now()
    WHERE id = $1
"""
_APPEND = """
    INSERT INTO room_events (room_id, seq, at, kind, player, text, recipient, banker)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
"""


def decode(state: str) -> Room:
    fields = msgspec.json.decode(state)
    return msgspec.convert(fields | {"rules": over_classic(fields["rules"])}, Room)


async def read(connection: Connection, room_id: str) -> Room:
    return _found(await connection.fetchval("SELECT state FROM rooms WHERE id = $1", room_id))


async def read_by_code(connection: Connection, code: str) -> Room:
    return _found(await connection.fetchval("SELECT state FROM rooms WHERE code = $1", code))


async def lock(connection: Connection, room_id: str) -> Room:
    return _found(await connection.fetchval("SELECT state FROM rooms WHERE id = $1 FOR NO KEY UPDATE", room_id))


async def insert(connection: Connection, room: Room) -> None:
    """If another room has its code, it gets a new one."""
    while not await connection.fetchval(_INSERT, *_columns(room), room.code):
        room.code = new_code()
    await _append_news(connection, room)


async def save(connection: Connection, room: Room) -> None:
    await connection.execute(_UPDATE, *_columns(room))
    await _append_news(connection, room)


async def _append_news(connection: Connection, room: Room) -> None:
    first = room.seq - len(room.news) + 1
    if rows := [(room.id, seq, *room_event) for seq, room_event in enumerate(room.news, first)]:
        await connection.executemany(_APPEND, rows)
    room.news = []


def _columns(room: Room) -> tuple[object, ...]:
    members = [member.player for member in room.members]
    authors = {*members, *(seat.player for seat in room.seats), room.titled_by} - {None}
    state = msgspec.json.encode(replace(room, news=[])).decode()
    return room.id, state, room.status, room.listed, room.host, members, list(authors)


def _found(state: str | None) -> Room:
    if state is None:
        raise errors.NO_SUCH_ROOM(length=LENGTH)
    return decode(state)


async def read_member_at_game(connection: Connection, game_id: str, player: str) -> Member | None:
    """The player as a member of the room that is playing a game, if it is one."""
    query = "SELECT state FROM rooms WHERE members @> ARRAY[$1] AND state ->> 'game_id' = $2"
    state = await connection.fetchval(query, player, game_id)
    return None if state is None else decode(state).member(player)
