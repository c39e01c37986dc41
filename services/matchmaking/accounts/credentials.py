"""Which tokens are good, and ending those that no longer should be."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from landlord.runtime.calls import Call
from landlord.runtime.database import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.problems import ProblemError
from landlord.runtime.tokens import ACTING_SUFFIX
from landlord.v1.bus import Credential

from .players import Player, read_caller

SESSION_IDLE_LIFE = timedelta(days=90)

_LIVE_KEY = "SELECT FROM api_keys AS keys WHERE coalesce(keys.expires_at > now(), true)"
# A guest's token, a session's, a key, or an app's key joined with one of its users.
_GOOD = f"""
    SELECT asked.* FROM unnest($1::text[], $2::text[]) AS asked (player, token_id)
    JOIN players ON players.id = asked.player AND NOT deleted AND NOT banned
    WHERE players.token_id = asked.token_id
        OR EXISTS (SELECT FROM sessions WHERE sessions.id = asked.token_id AND sessions.player = players.id)
        OR EXISTS ({_LIVE_KEY} AND keys.id = asked.token_id AND keys.player = players.id)
        OR players.token_id = split_part(asked.token_id, '.', 2)
            AND EXISTS ({_LIVE_KEY} AND keys.id = split_part(asked.token_id, '.', 1) AND keys.player = players.app_id)
"""
_END_OWN_TOKEN = """
    UPDATE players SET token_id = $3, first_token_id = coalesce(players.first_token_id, players.token_id)
    FROM players AS before WHERE players.id = $1 AND before.id = $1 AND before.token_id IS DISTINCT FROM $2
    RETURNING before.token_id
"""


async def no_longer_good(connection: Connection, asked: list[Credential]) -> list[Credential]:
    rows = await connection.fetch(_GOOD, [each.player for each in asked], [each.token_id for each in asked])
    good = {tuple(row) for row in rows}
    return [each for each in asked if (each.player, each.token_id) not in good]


async def confirm_caller(connection: Connection, call: Call[Any]) -> Player:
    """The caller, whose token is good even now: a gateway can be a moment behind."""
    caller = await read_caller(connection, call)
    if call.token_id and await no_longer_good(connection, [Credential(player=caller.id, token_id=call.token_id)]):
        raise ProblemError(401, "bad_token", "The token has been revoked.")
    return caller


def is_app_acting(call: Call[Any]) -> bool:
    """Whether the call came with an app's key and `Landlord-User`, and so not from the user's own device."""
    return call.token_id is not None and call.token_id.endswith(ACTING_SUFFIX)


async def lock_player(connection: Connection, player_id: str | None) -> None:
    """Changes to one player's credentials take turns, so that none is made behind a revocation's back."""
    await connection.execute("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player_id)


async def lock_caller(connection: Connection, call: Call[Any]) -> Player:
    await lock_player(connection, call.player)
    return await confirm_caller(connection, call)


async def end_own_token(connection: Connection, player_id: str, sparing: str | None = None) -> list[str]:
    """The token that goes with the player's row: a guest's, or all of those of an app's user."""
    return _ids(await connection.fetch(_END_OWN_TOKEN, player_id, sparing, new_id()))


async def end_sessions(connection: Connection, player_id: str, sparing: str | None = None) -> list[str]:
    query = "DELETE FROM sessions WHERE player = $1 AND id IS DISTINCT FROM $2 RETURNING id"
    return _ids(await connection.fetch(query, player_id, sparing))


async def end_everything(connection: Connection, player_id: str) -> list[str]:
    """With the keys of the player's apps."""
    query = "DELETE FROM api_keys WHERE player IN (SELECT id FROM players WHERE $1 IN (id, owner)) RETURNING id"
    own, sessions = await end_own_token(connection, player_id), await end_sessions(connection, player_id)
    return [*own, *sessions, *_ids(await connection.fetch(query, player_id))]


def _ids(rows: Iterable[Any]) -> list[str]:
    return [row[0] for row in rows]
