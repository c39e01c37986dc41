"""What accounts, rule sets and tables keep about a player."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from landlord.runtime.db.pool import Connection

from .store.api_keys import read_all_keys
from .store.blocks import delete_blocks_of, read_all_blocks
from .store.players import read_all_apps
from .store.sessions import read_sessions


class PersonalDataSource(Protocol):
    """The `personal` module of a part that keeps anything about a player."""

    async def erase(self, connection: Connection, player_id: str) -> None:
        """It is called more than once."""

    async def export(self, connection: Connection, player_id: str) -> Sequence[msgspec.Struct]:
        """In a steady order, and of types that `PersonalData` has lists of."""


SourceGroup = Sequence[PersonalDataSource]
"""Sources that are erased in one transaction, in order, and exported under one number of the cursor."""


async def erase(connection: Connection, player_id: str) -> None:
    """A rule set stays, since others have its link. Its name goes, since that is often its author's."""
    await delete_blocks_of(connection, player_id)


async def export(connection: Connection, player_id: str) -> list[msgspec.Struct]:
    return [
        *await read_sessions(connection, player_id),
        *await read_all_keys(connection, player_id),
        *await read_all_apps(connection, player_id),
        *await read_all_blocks(connection, player_id),
    ]
