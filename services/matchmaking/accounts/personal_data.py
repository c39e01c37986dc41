"""What accounts, rule sets and tables keep about a player."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from landlord import v1
from landlord.runtime.db.pool import Connection

from ..store import saved_rules
from .api_keys import KEYS_OF, as_key
from .apps import APPS_OF, as_app
from .blocks import BLOCKS_BY, as_block
from .rosters import own_seats, without_computers_names

_SESSIONS = "SELECT id, created_at, refreshed_at FROM sessions WHERE player = $1 ORDER BY id"
_RULE_SETS = "SELECT * FROM rule_sets WHERE owner = $1 ORDER BY number"
_TABLES = "SELECT game_id, arrangement, created_at FROM tables WHERE people_at(arrangement) ? $1 ORDER BY 3, 1"
_HOSTED = "SELECT game_id, arrangement FROM tables WHERE host = $1 ORDER BY game_id FOR NO KEY UPDATE"


class PersonalDataSource(Protocol):
    """The `personal` module of a part that keeps anything about a player."""

    async def erase(self, connection: Connection, player_id: str) -> None:
        """It is called more than once."""

    async def export(self, connection: Connection, player_id: str) -> Sequence[msgspec.Struct]:
        """In a steady order, and of types that `PersonalData` has lists of."""


async def erase(connection: Connection, player_id: str) -> None:
    """A rule set stays, since others have its link. Its name goes, since that is often its author's."""
    await connection.execute("DELETE FROM blocks WHERE $1 IN (blocker, blocked)", player_id)
    await connection.execute("UPDATE rule_sets SET owner = NULL, name = 'House rules' WHERE owner = $1", player_id)
    renamed = [
        (game_id, plain)
        for game_id, arrangement in await connection.fetch(_HOSTED, player_id)
        if (plain := without_computers_names(arrangement)) != arrangement
    ]
    await connection.executemany("UPDATE tables SET arrangement = $2 WHERE game_id = $1", renamed)


async def export(connection: Connection, player_id: str) -> list[msgspec.Struct]:
    return [
        *(v1.PersonalSession(**row) for row in await connection.fetch(_SESSIONS, player_id)),
        *map(as_key, await connection.fetch(f"{KEYS_OF} ORDER BY id", player_id)),
        *map(as_app, await connection.fetch(f"{APPS_OF} ORDER BY id", player_id)),
        *map(as_block, await connection.fetch(f"{BLOCKS_BY} ORDER BY blocked", player_id)),
        *(saved_rules(row).present() for row in await connection.fetch(_RULE_SETS, player_id)),
        *(
            v1.PersonalGame(game_id=game_id, names=[*own_seats(arrangement, player_id).values()], created_at=created_at)
            for game_id, arrangement, created_at in await connection.fetch(_TABLES, player_id)
        ),
    ]
