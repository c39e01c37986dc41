"""A player's games."""

from datetime import UTC, datetime
from typing import Any

import asyncpg
import msgspec
from msgspec.structs import replace

from landlord import errors, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.pagination import Paging

from ..accounts.players import Player, no_such_player, read_caller, read_if_present
from .store import PlayedSeat, best_seats, read_seats

_PER_PAGE = 50
_NEWEST = (datetime.max.replace(tzinfo=UTC), "")

# Whoever has a game's id may watch it, so the games of friends are listed only to those who sat in them.
_GAMES = """
    SELECT DISTINCT ON (seats.started_at, game_id)
        game_id, origin, preset, games.rated, practice, games.started_at, finished_at, end_reason, unrated, arrangement
    FROM played_seats AS seats JOIN played_games AS games USING (game_id) JOIN tables USING (game_id)
    WHERE player = $1 AND ($2 OR games.rated OR origin = 'queue')
        AND ($3::boolean IS NULL OR $3 = (finished_at IS NOT NULL)) AND ($4::text IS NULL OR preset = $4)
        AND (seats.started_at, game_id) < ($5, $6) AND ($8::text IS NULL OR game_id = $8)
    ORDER BY seats.started_at DESC, game_id DESC LIMIT $7
"""


async def find_player(connection: Connection, call: Call[Any], player_id: str) -> Player:
    if player_id == "me":
        return await read_caller(connection, call)
    if (player := await read_if_present(connection, player_id)) is None:
        raise no_such_player(player_id)
    return player


async def read_games(
    connection: Connection, request: v1.ListPlayerGamesRequest, limit: int | None, *, own: bool
) -> list[v1.PlayerGame]:
    player = request.player_id
    place = await _place_of(connection, player, request.after) if request.after else _NEWEST
    rows = await connection.fetch(_GAMES, player, own, request.finished, request.preset, *place, limit, request.game_id)
    seats = await read_seats(connection, [row["game_id"] for row in rows])
    return [_present(row, seats[row["game_id"]], player) for row in rows]


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def list_games(self, call: Call[v1.ListPlayerGamesRequest]) -> v1.PlayerGamePage:
        paging = Paging(call.body.limit, _PER_PAGE)
        async with self._database.connection() as connection:
            player = await find_player(connection, call, call.body.player_id)
            own = call.player is not None and call.player in (player.id, player.app_id)
            found = await read_games(connection, replace(call.body, player_id=player.id), paging.to_read, own=own)
        page, after = paging.cut(found, lambda game: game.game_id)
        return v1.PlayerGamePage(games=page, next_after=after)


async def _place_of(connection: Connection, player: str, game_id: str) -> tuple[datetime, str]:
    query = "SELECT started_at FROM played_seats WHERE game_id = $1 AND player = $2"
    if (started_at := await connection.fetchval(query, game_id, player)) is None:
        raise errors.BAD_CURSOR_HISTORY(game_id=game_id)
    return started_at, game_id


def _present(game: asyncpg.Record, seats: list[PlayedSeat], player: str) -> v1.PlayerGame:
    own = best_seats(seats)[player]
    names = dict(enumerate(msgspec.json.decode(game["arrangement"])["roster"]["names"]))
    return v1.PlayerGame(
        game_id=game["game_id"],
        origin=v1.GameOrigin(game["origin"]),
        preset=game["preset"],
        rated=game["rated"],
        practice=game["practice"],
        started_at=game["started_at"],
        finished_at=game["finished_at"],
        end_reason=game["end_reason"] and v1.EndReason(game["end_reason"]),
        seat=own.seat,
        rank=own.rank,
        rating=own.change,
        void=game["unrated"] == "void",
        seats=[
            v1.PlayerGameSeat(
                seat=seat.seat,
                player=seat.player,
                name=None if seat.bot else seat.name or names.get(seat.seat),
                bot=v1.BotLevel(seat.bot) if seat.bot else None,
                rank=seat.rank,
                worth=seat.worth,
                rating=seat.change,
                rating_withheld=seat.rating_withheld,
                abandoned=seat.abandoned,
            )
            for seat in seats
        ],
    )
