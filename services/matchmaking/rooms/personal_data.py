"""What rooms keep about a player."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from ..idempotency.redaction import erase_from_replies
from . import members, store, views
from .chat import COLUMNS, line_of

_ROOMS = "SELECT state FROM rooms WHERE authors @> ARRAY[$1] ORDER BY id"
# The event stays, so that the room's log has no gap.
_ERASE_CHAT = """
    UPDATE room_events SET kind = 'hidden', player = NULL, text = NULL, recipient = NULL, banker = NULL
    WHERE player = $1 AND kind = 'chat'
"""


async def erase(connection: Connection, player_id: str) -> None:
    rooms = [store.decode(row["state"]) for row in await connection.fetch(f"{_ROOMS} FOR NO KEY UPDATE", player_id)]
    titled = [room.id for room in rooms if room.titled_by == player_id]
    for room in rooms:
        for seat in room.seats:
            # Only the host names a computer.
            if seat.player == player_id or (seat.bot and room.host == player_id):
                seat.name = None
        if room.titled_by == player_id:
            room.title = room.titled_by = None
        if room.status is v1.RoomStatus.CLOSED:
            room.members = [member for member in room.members if member.player != player_id]
        elif room.member(player_id):
            members.depart(room, player_id, v1.RoomEventKind.LEFT)
        await store.save(connection, room)
    for room_id in titled:
        await erase_from_replies(connection, room_id)
    # So that the sweep tells their streams.
    await connection.execute("UPDATE rooms SET level_at = now() WHERE id = ANY($1)", [room.id for room in rooms])
    await connection.execute(_ERASE_CHAT, player_id)


async def export(connection: Connection, player_id: str) -> list[v1.Room | v1.RoomChatLine]:
    rooms = [views.unnamed(store.decode(row["state"])) for row in await connection.fetch(_ROOMS, player_id)]
    await views.fill_names(connection, rooms)
    said = f"SELECT {COLUMNS} FROM room_events WHERE player = $1 AND kind = 'chat' ORDER BY at, seq"
    return [*rooms, *map(line_of, await connection.fetch(said, player_id))]
