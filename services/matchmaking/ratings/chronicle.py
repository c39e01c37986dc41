"""Following every game: its start, its late arrivals, whose turn it is, and its end.

A batch in which no game starts or ends costs one read, and one write if a shared game waits for somebody new.
Rated games add one read to the batch, and a write for each first move, trade and exit.
"""

from datetime import datetime
from typing import NamedTuple

from landlord import rules, v1
from landlord.runtime.database import Connection

from ..lobby import Lobby, Play
from ..notices.turns import follow_turns, hear_turns
from ..notifier import Addressed
from ..tables import Origin, Sitting, read_people
from .collusion import note_trades_and_exits
from .endings import End, finish_games
from .voiding import begin_openings, follow_openings

_START = "INSERT INTO played_games (game_id, practice, rated, started_at) VALUES ($1, $2, $3, $4)"
_SEAT = """
    INSERT INTO played_seats (game_id, seat, player, bot, late, unnamed, started_at)
    SELECT $1, $2, $3, $4::text, $5, $5 AND $4 IS NULL, started_at FROM played_games WHERE game_id = $1
"""


class _Start(NamedTuple):
    sitting: Sitting
    at: datetime
    event: v1.GameStarted


class Chronicle:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._notices_began: datetime | None = None

    async def hear_play(self, connection: Connection, play: Play) -> None:
        began = self._notices_began = self._notices_began or await connection.fetchval("SELECT at FROM notices_began")
        starts, arrivals, ends = [], [], []
        for sitting, records in play:
            for record in records:
                if type(event := record.event) is v1.GameStarted:
                    starts.append(_Start(sitting, record.at, event))
                elif type(event) is v1.SeatAdmitted:
                    arrivals.append((sitting.game_id, event.seat, None, event.seating.bot, True))
                elif type(event) is v1.GameEnded:
                    ends.append(End(sitting, record.at, event))
        notices = await _start(connection, starts, began) if starts else []
        if arrivals:
            await connection.executemany(_SEAT, arrivals)
        if rated := [(sitting, records) for sitting, records in play if sitting.rated]:
            notices += await follow_openings(connection, rated)
            await note_trades_and_exits(connection, rated)
        if ends:
            notices += await finish_games(connection, ends, began)
        notices += await hear_turns(connection, {sitting.game_id: records for sitting, records in play}, began)
        await self._lobby.notify(connection, notices)


async def _start(connection: Connection, starts: list[_Start], began: datetime) -> list[Addressed]:
    rosters = await read_people(connection, [start.sitting.game_id for start in starts])
    games, seats, seated = [], [], {}
    notices: list[Addressed] = []
    for sitting, at, started in starts:
        game_id = sitting.game_id
        people, host = rosters[game_id]
        ids = [person if rules.is_player(person) else None for person in people]
        players = seated[game_id] = [ids[seat.person] for seat in started.seats]
        games.append((game_id, started.setup is not None, _is_rated(sitting, started), at))
        seats += [(game_id, seat, player, started.seats[seat].bot, False) for seat, player in enumerate(players)]
        # The queue and tournaments have notices of their own.
        if at >= began and sitting.origin in (Origin.DIRECT, Origin.ROOM):
            guests = [player for player in dict.fromkeys(players) if player and player != host]
            notices += [(guest, v1.GameStartedNotice(game_id=game_id, seat=players.index(guest))) for guest in guests]
    await connection.executemany(_START, games)
    await connection.executemany(_SEAT, seats)
    await follow_turns(connection, seated)
    if seat_counts := {game_id: len(seated[game_id]) for game_id, _, rated, _ in games if rated}:
        await begin_openings(connection, seat_counts)
    return notices


def _is_rated(sitting: Sitting, started: v1.GameStarted) -> bool:
    """Whatever was asked for, only a real game among people who have a seat each is rated."""
    people = {seat.person for seat in started.seats if not seat.bot}
    return sitting.rated and sitting.preset is not None and not started.setup and len(people) == len(started.seats)
