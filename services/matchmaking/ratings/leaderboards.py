"""Leaderboards and profiles."""

import math
from contextlib import suppress

import asyncpg

from landlord import errors, rules, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.ids import is_id
from landlord.runtime.pagination import Paging

from ..history.handlers import find_player

_PROVISIONAL_GAMES = 10

_LISTED = "ratings JOIN players ON players.id = player AND NOT deleted AND NOT banned"
_LEADERBOARD = f"""
    SELECT * FROM (
        SELECT ratings.*, name, is_bot, rank() OVER (ORDER BY conservative DESC) AS place FROM {_LISTED}
        WHERE preset = $1
    ) AS ranked
    WHERE (conservative, player) < ($2, $3) ORDER BY conservative DESC, player DESC LIMIT $4
"""
_RATINGS = f"""
    SELECT *, 1 + (
        SELECT count(*) FROM {_LISTED} WHERE preset = own.preset AND conservative > own.conservative
    ) AS place
    FROM ratings AS own WHERE player = $1 ORDER BY games DESC, preset
"""
_TOTALS = """
    SELECT count(*), count(*) FILTER (WHERE won), (SELECT created_at FROM players WHERE id = $1) FROM (
        SELECT bool_or(rank = 1 AND NOT rating_withheld) AS won FROM played_seats JOIN played_games USING (game_id)
        WHERE player = $1 AND finished_at IS NOT NULL AND NOT practice AND unrated IS NULL
        GROUP BY game_id HAVING count(*) = 1
    ) AS games
"""


async def read_ratings(connection: Connection, player_id: str, *, listed: bool = True) -> list[v1.ProfileRating]:
    rows = await connection.fetch(_RATINGS, player_id)
    return [v1.ProfileRating(rating=_rating(row), place=row["place"] if listed else None) for row in rows]


class Leaderboards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get_leaderboard(self, call: Call[v1.GetLeaderboardRequest]) -> v1.Leaderboard:
        preset, paging = call.body.preset, Paging(call.body.limit)
        try:
            rules.resolve_rules(preset)
        except rules.Refusal as unknown:
            raise errors.NO_SUCH_PRESET(cause=unknown.detail) from None
        rows = await self._database.fetch(_LEADERBOARD, preset, *_read_cursor(call.body.after), paging.to_read)
        entries = [
            v1.LeaderboardEntry(
                place=row["place"], player=row["player"], name=row["name"], bot=row["is_bot"], rating=_rating(row)
            )
            for row in rows
        ]
        by_player = {row["player"]: row for row in rows}
        page, after = paging.cut(entries, lambda entry: _cursor(by_player[entry.player]))
        return v1.Leaderboard(preset=preset, entries=page, next_after=after)

    async def get_profile(self, call: Call[v1.GetProfileRequest]) -> v1.Profile:
        async with self._database.connection() as connection:
            player = await find_player(connection, call, call.body.player_id)
            ((games, wins, created_at),) = await connection.fetch(_TOTALS, player.id)
            ratings = await read_ratings(connection, player.id, listed=not player.banned)
        return v1.Profile(
            id=player.id,
            name=player.name,
            bot=player.is_bot,
            created_at=created_at,
            games=games,
            wins=wins,
            ratings=ratings,
        )


def _cursor(row: asyncpg.Record) -> str:
    """It holds the score, so that the next page follows on even if this player has moved or gone."""
    return f"{row['conservative']!r}~{row['player']}"


def _read_cursor(after: str | None) -> tuple[float, str]:
    if after is None:
        return math.inf, ""
    score, _, player = after.partition("~")
    with suppress(ValueError):
        if math.isfinite(float(score)) and is_id(player):
            return float(score), player
    raise errors.BAD_CURSOR_LEADERBOARD()


def _rating(row: asyncpg.Record) -> v1.Rating:
    return v1.Rating(
        preset=row["preset"],
        rating=round(row["rating"], 2),
        deviation=round(row["deviation"], 2),
        conservative=round(row["conservative"], 2),
        provisional=row["games"] < _PROVISIONAL_GAMES,
        games=row["games"],
        wins=row["wins"],
    )
