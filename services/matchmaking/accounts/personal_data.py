"""What accounts keep about a player, and the protocol of every feature's `personal_data` module."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from landlord.runtime.db.pool import Connection

from .store.api_keys import read_all_keys
from .store.blocks import delete_blocks_of, read_all_blocks
from .store.players import read_all_apps
from .store.sessions import read_sessions


class PersonalDataSource(Protocol):
    """A feature's `personal_data` module."""

    async def erase(self, connection: Connection, player_id: str) -> None:
        """Erase what the feature keeps about a deleted player. It must be idempotent."""

    async def export(self, connection: Connection, player_id: str) -> Sequence[msgspec.Struct]:
        """Return what the feature keeps about a player, in a stable order, as types that `PersonalData` lists."""


SourceGroup = Sequence[PersonalDataSource]
"""Sources that are erased in one transaction, in order, and exported under one number of the cursor."""


async def erase(connection: Connection, player_id: str) -> None:
    """Delete the blocks by and of a player."""
    await delete_blocks_of(connection, player_id)


async def export(connection: Connection, player_id: str) -> list[msgspec.Struct]:
    """Return a player's sessions, API keys, apps and blocks."""
    return [
        *await read_sessions(connection, player_id),
        *await read_all_keys(connection, player_id),
        *await read_all_apps(connection, player_id),
        *await read_all_blocks(connection, player_id),
    ]
