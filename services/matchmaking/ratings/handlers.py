"""Handlers for leaderboards and public profiles."""

import math
from contextlib import suppress

import asyncpg

from landlord import errors, rules, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Database
from landlord.runtime.ids import is_id
from landlord.runtime.pagination import Paging

from ..accounts.credentials import resolve_player
from ..history.store import read_totals
from . import store


class Handlers:
    """The ratings' handlers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @handles(operations.GET_LEADERBOARD)
    async def get_leaderboard(self, call: Call[v1.GetLeaderboardRequest]) -> v1.Leaderboard:
        """Return a page of a preset's leaderboard."""
        preset, paging = call.body.preset, Paging(call.body.limit)
        try:
            rules.resolve_rules(preset)
        except rules.Refusal as unknown:
            raise errors.NO_SUCH_PRESET(cause=unknown.detail) from None
        rows = await store.read_leaderboard(self._database, preset, _read_cursor(call.body.after), paging.to_read)
        entries = [
            v1.LeaderboardEntry(
                place=row["place"],
                player=row["player"],
                name=row["name"],
                bot=row["is_bot"],
                rating=store.as_rating(row),
            )
            for row in rows
        ]
        by_player = {row["player"]: row for row in rows}
        page, after = paging.cut(entries, lambda entry: _cursor(by_player[entry.player]))
        return v1.Leaderboard(preset=preset, entries=page, next_after=after)

    @handles(operations.GET_PROFILE)
    async def get_profile(self, call: Call[v1.GetProfileRequest]) -> v1.Profile:
        """Return a player's totals and ratings."""
        async with self._database.connection() as connection:
            player = await resolve_player(connection, call, call.body.player_id)
            games, wins, created_at = await read_totals(connection, player.id)
            ratings = await store.read_ratings(connection, player.id, listed=not player.banned)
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
    """Build a cursor. It holds the score, so that the next page follows on even if this player has moved or gone."""
    return f"{row['conservative']!r}~{row['player']}"


def _read_cursor(after: str | None) -> tuple[float, str]:
    if after is None:
        return math.inf, ""
    score, _, player = after.partition("~")
    with suppress(ValueError):
        if math.isfinite(float(score)) and is_id(player):
            return float(score), player
    raise errors.BAD_CURSOR_LEADERBOARD()
