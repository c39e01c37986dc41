"""Who a player is, as every part of matchmaking may ask inside its own transaction."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from landlord.runtime.calls import Call
from landlord.runtime.database import Connection
from landlord.runtime.ids import is_id
from landlord.runtime.problems import ProblemError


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


async def read_players(connection: Connection, player_ids: Iterable[str]) -> dict[str, Player]:
    """Those that exist or once did."""
    query = f"SELECT {', '.join(Player._fields)} FROM players WHERE id = ANY($1)"
    rows = await connection.fetch(query, list(filter(is_id, player_ids)))
    return {player_id: Player(player_id, Kind(kind), *rest) for player_id, kind, *rest in rows}


async def read_caller(connection: Connection, call: Call[Any]) -> Player:
    if call.player is None:
        raise ProblemError(401, "missing_token", "This needs a player's token.")
    # A secret can outlive a database, and a gateway can be a moment behind.
    caller = (await read_players(connection, [call.player])).get(call.player)
    if caller is None or caller.deleted:
        raise ProblemError(401, "bad_token", "The token's player is not known to this server.")
    if caller.banned:
        raise banned()
    return caller


async def blocks_among(connection: Connection, player_ids: Iterable[str]) -> set[tuple[str, str]]:
    """Each pair of them in which the first blocks the second."""
    query = "SELECT blocker, blocked FROM blocks WHERE blocker = ANY($1) AND blocked = ANY($1)"
    return {(blocker, blocked) for blocker, blocked in await connection.fetch(query, list(filter(is_id, player_ids)))}


def banned() -> ProblemError:
    return ProblemError(403, "banned", "The operator of this server has banned this player.")
