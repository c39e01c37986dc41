"""Which tokens are good, and ending those that no longer should be."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from landlord import errors
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Call, encode
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.tokens import ACTING_SUFFIX, REVOCATIONS
from landlord.v1.accounts_bus import Revocation
from landlord.v1.bus import Credential

from .players import Player, read_caller

SESSION_IDLE_LIFE = timedelta(days=90)

_LIVE_KEY = "SELECT FROM api_keys AS keys WHERE coalesce(keys.expires_at > now(), true)"
# A guest's token, a session's, a key, or an app's key or its family joined with one of the app's users.
_GOOD = f"""
    SELECT asked.* FROM unnest($1::text[], $2::text[]) AS asked (player, token_id)
    JOIN players ON players.id = asked.player AND NOT deleted AND NOT banned
    WHERE players.token_id = asked.token_id
        OR EXISTS (
            SELECT FROM sessions
            WHERE sessions.id = asked.token_id AND sessions.player = players.id AND refreshed_at > now() - $3::interval
        )
        OR EXISTS ({_LIVE_KEY} AND keys.id = asked.token_id AND keys.player = players.id)
        OR players.token_id = split_part(asked.token_id, '.', 2) AND EXISTS (
            {_LIVE_KEY} AND split_part(asked.token_id, '.', 1) IN (keys.id, keys.family)
                AND keys.player = players.app_id
        )
"""
_END_OWN_TOKEN = """
    UPDATE players SET token_id = $2, first_token_id = coalesce(players.first_token_id, players.token_id)
    FROM players AS before WHERE players.id = $1 AND before.id = $1
    RETURNING before.token_id
"""


async def no_longer_good(connection: Connection, asked: list[Credential]) -> list[Credential]:
    players, token_ids = [each.player for each in asked], [each.token_id for each in asked]
    rows = await connection.fetch(_GOOD, players, token_ids, SESSION_IDLE_LIFE)
    good = {tuple(row) for row in rows}
    return [each for each in asked if (each.player, each.token_id) not in good]


async def confirm_caller(connection: Connection, call: Call[Any]) -> Player:
    """The caller, whose token is good even now: a gateway can be a moment behind."""
    caller = await read_caller(connection, call)
    if call.token_id and await no_longer_good(connection, [Credential(player=caller.id, token_id=call.token_id)]):
        raise errors.BAD_TOKEN_REVOKED()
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


async def end_own_token(connection: Connection, player_id: str) -> list[str]:
    """The token that goes with the player's row: a guest's, or all of those of an app's user."""
    return _ids(await connection.fetch(_END_OWN_TOKEN, player_id, new_id()))


async def end_sessions(connection: Connection, player_id: str, sparing: str | None = None) -> list[str]:
    query = "DELETE FROM sessions WHERE player = $1 AND id IS DISTINCT FROM $2 RETURNING id"
    return _ids(await connection.fetch(query, player_id, sparing))


async def end_keys(connection: Connection, where: str, *arguments: object) -> list[str]:
    """Delete the keys that match. Gives their ids, and those of the families that are left with no key."""
    rows = await connection.fetch(f"DELETE FROM api_keys WHERE {where} RETURNING id, family", *arguments)
    if not rows:
        return []
    families = {row["family"] for row in rows}
    living = await connection.fetch("SELECT family FROM api_keys WHERE family = ANY($1)", families)
    return [*_ids(rows), *families.difference(_ids(living))]


async def end_everything(connection: Connection, player_id: str) -> list[str]:
    """With the keys of the player's apps."""
    own, sessions = await end_own_token(connection, player_id), await end_sessions(connection, player_id)
    keys = await end_keys(connection, "player IN (SELECT id FROM players WHERE $1 IN (id, owner))", player_id)
    return [*own, *sessions, *keys]


def announce_revoked(bus: Bus, ended: list[str]) -> None:
    """Tell the gateways, after the commit. One that misses it finds out by asking."""
    if ended:
        bus.connection.publish(REVOCATIONS, encode(Revocation(token_ids=ended)))


def _ids(rows: Iterable[Any]) -> list[str]:
    return [row[0] for row in rows]
