"""Following the openings of rated games, and voiding those that are abandoned."""

from landlord import v1
from landlord.runtime.db.pool import Connection

from ..context import GameEvents
from ..history.store import mark_void, read_seats
from ..notices.notifier import Addressed
from . import store
from .abandonment import Opening
from .queue_delays import delay_player


async def begin_openings(connection: Connection, seat_counts: dict[str, int]) -> None:
    """Start following the openings of games, given with their numbers of seats."""
    rows = [(game_id, list(range(count))) for game_id, count in seat_counts.items()]
    await store.insert_openings(connection, rows)


async def follow_openings(connection: Connection, events: GameEvents) -> list[Addressed]:
    """Apply new records to the games in which some seat has yet to move, and return the notices that are due."""
    records = {game_origin.game_id: records for game_origin, records in events}
    notices = []
    for game_id, unmoved, idle, was_void in await store.read_openings(connection, list(records)):
        opening = Opening(set(unmoved), set(idle), was_void)
        for record in records[game_id]:
            for seat in opening.apply(record):
                await delay_player(connection, game_id, seat)
        if not opening.unmoved:
            await store.delete_opening(connection, game_id)
        elif opening != Opening(set(unmoved), set(idle), was_void):
            await store.save_opening(connection, game_id, opening)
        if opening.void and not was_void:
            await mark_void(connection, game_id)
            notices += await _notify_players(connection, game_id, records[game_id])
    return notices


async def _notify_players(connection: Connection, game_id: str, records: list[v1.Record]) -> list[Addressed]:
    """If the game is over, `game_over` says that it is void instead."""
    if isinstance(records[-1].event, v1.GameEnded):
        return []
    gone = next(record.event.seat for record in records if isinstance(record.event, v1.SeatOut))
    notice = v1.GameVoidedNotice(game_id=game_id, by_seat=gone)
    return [(seat.player, notice) for seat in (await read_seats(connection, [game_id]))[game_id] if seat.player]
