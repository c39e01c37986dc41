"""Who a player is, as every part of matchmaking may ask inside its own transaction."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

import asyncpg

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import is_id


class Kind(StrEnum):
    GUEST = "guest"
    ACCOUNT = "account"
    APP = "app"
    APP_USER = "app_user"


class Player(NamedTuple):
    id: str
    kind: Kind
    name: str
    is_bot: bool
    app_id: str | None
    """The app whose user this is."""
    app_user: str | None
    """That app's own id for it, which is for the app's eyes alone."""
    username: str | None
    deleted: bool
    banned: bool

    @property
    def can_be_seated(self) -> bool:
        return not (self.deleted or self.banned or self.kind is Kind.APP)

    def own_view(self) -> v1.Player:
        return v1.Player(
            id=self.id,
            name=self.name,
            username=self.username,
            is_bot=self.is_bot,
            is_app=self.kind is Kind.APP,
            app_id=self.app_id,
            app_user=self.app_user,
        )


COLUMNS = ", ".join(Player._fields)


def as_player(row: asyncpg.Record) -> Player:
    """From a row that starts with `COLUMNS`."""
    return Player(row["id"], Kind(row["kind"]), *row[2 : len(Player._fields)])


async def read_players(connection: Connection, player_ids: Iterable[str]) -> dict[str, Player]:
    """Those that exist or once did."""
    query = f"SELECT {COLUMNS} FROM players WHERE id = ANY($1)"
    rows = await connection.fetch(query, list(filter(is_id, player_ids)))
    return {row["id"]: as_player(row) for row in rows}


async def read_if_present(connection: Connection, player_id: str) -> Player | None:
    """None for one that has been deleted too."""
    player = (await read_players(connection, [player_id])).get(player_id)
    return None if player is None or player.deleted else player


async def read_player(connection: Connection, player_id: str) -> Player:
    """One that is known to exist."""
    return (await read_players(connection, [player_id]))[player_id]


async def read_caller(connection: Connection, call: Call[Any]) -> Player:
    if call.player is None:
        raise errors.MISSING_TOKEN_IN_SERVICE()
    # A secret can outlive a database, and a gateway can be a moment behind.
    if (caller := await read_if_present(connection, call.player)) is None:
        raise errors.BAD_TOKEN_UNKNOWN_PLAYER()
    if caller.banned:
        raise banned()
    return caller


async def blocks_among(connection: Connection, player_ids: Iterable[str]) -> set[tuple[str, str]]:
    """Each pair of them in which the first blocks the second."""
    query = "SELECT blocker, blocked FROM blocks WHERE blocker = ANY($1) AND blocked = ANY($1)"
    return {(blocker, blocked) for blocker, blocked in await connection.fetch(query, list(filter(is_id, player_ids)))}


def check_is_account(player: Player) -> None:
    if player.kind is not Kind.ACCOUNT:
        raise errors.NOT_AN_ACCOUNT()


def no_such_player(player_id: str) -> ProblemError:
    return errors.NO_SUCH_PLAYER(player_id=player_id)


def unknown_player(field: str, player_id: str) -> ProblemError:
    return errors.UNKNOWN_PLAYER(field=field, player_id=player_id)


def banned() -> ProblemError:
    return errors.BANNED()
