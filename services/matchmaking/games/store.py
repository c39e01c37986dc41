"""The tables that games start from. One is committed with its game's id before the board hears of it."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

import msgspec

from landlord.runtime.db.pool import Connection, Database
from landlord.runtime.problems import GameSetAsideError, explain
from landlord.v1.moves import Table

from ..store import over_classic

# Long enough that the sweep seldom doubles the call that the table's own request is making.
_FIRST_RETRY = timedelta(seconds=2)
_LONGEST_RETRY = timedelta(seconds=30)

# Each wait is as long as all before it, so a table that the board keeps refusing does not crowd out the rest.
_CLAIM_UNSTARTED = """
    UPDATE tables SET retry_at = now() + least(now() - created_at, $1)
    WHERE game_id IN (
        SELECT game_id FROM tables WHERE retry_at <= now() ORDER BY retry_at LIMIT $2 FOR UPDATE SKIP LOCKED
    )
    RETURNING game_id
"""


class Origin(StrEnum):
    DIRECT = "direct"
    ROOM = "room"
    QUEUE = "queue"
    TOURNAMENT = "tournament"


class GameOrigin(NamedTuple):
    """How a game came about."""

    game_id: str
    origin: Origin = Origin.DIRECT
    origin_id: str | None = None
    """The id of the room, the tournament or the challenge."""
    preset: str | None = None
    rated: bool = False
    parties: Sequence[int] = ()
    """By seat, a number that the members of one party share. Parties of one size are rated as teams."""


async def set_table(connection: Connection, game_origin: GameOrigin, table: Table) -> None:
    """Once this is committed the game will start: by `Starter.start`, or failing that by its sweep."""
    query = """
        INSERT INTO tables (game_id, origin, origin_id, preset, rated, parties, host, arrangement, retry_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, now() + $9)
    """
    await connection.execute(
        query, *game_origin, table.roster.people[table.host], msgspec.json.encode(table), _FIRST_RETRY
    )


async def read_game_origins(connection: Connection, game_ids: Iterable[str]) -> list[GameOrigin]:
    query = """
        SELECT game_id, origin, origin_id, preset, rated, parties FROM tables WHERE game_id = ANY($1) ORDER BY game_id
    """
    rows = await connection.fetch(query, list(game_ids))
    return [GameOrigin(game_id, Origin(origin), *rest) for game_id, origin, *rest in rows]


async def read_people(connection: Connection, game_ids: Iterable[str]) -> dict[str, tuple[list[str], str]]:
    """By game, the ids of the people that it started with, and of its host."""
    query = "SELECT game_id, arrangement, host FROM tables WHERE game_id = ANY($1)"
    return {
        game_id: (msgspec.json.decode(arrangement)["roster"]["people"], host)
        for game_id, arrangement, host in await connection.fetch(query, list(game_ids))
    }


def decode_table(arrangement: bytes) -> Table:
    fields = msgspec.json.decode(arrangement)
    return msgspec.convert(fields | {"rules": over_classic(fields["rules"])}, Table)


class PendingGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def table(self, game_id: str) -> Table:
        query = "SELECT arrangement, retry_at = 'infinity' FROM tables WHERE game_id = $1"
        ((arrangement, is_set_aside),) = await self._database.fetch(query, game_id)
        if is_set_aside:
            raise explain(GameSetAsideError())
        return decode_table(arrangement)

    async def claim_unstarted(self, limit: int) -> list[str]:
        """The ids of games that the board has not confirmed. No replica gets them again for a while."""
        return [row["game_id"] for row in await self._database.fetch(_CLAIM_UNSTARTED, _LONGEST_RETRY, limit)]

    async def is_started(self, game_id: str) -> bool:
        return bool(await self._database.fetchval("SELECT retry_at IS NULL FROM tables WHERE game_id = $1", game_id))

    async def mark_started(self, game_id: str) -> None:
        query = "UPDATE tables SET retry_at = NULL WHERE game_id = $1 AND retry_at IS NOT NULL"
        await self._database.execute(query, game_id)
