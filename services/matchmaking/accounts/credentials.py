"""Identifying the caller, and revoking tokens."""

from typing import Any

from landlord import errors
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.messages import Call, encode
from landlord.runtime.db.pool import Connection
from landlord.runtime.tokens import ACTING_SUFFIX, REVOCATIONS
from landlord.v1.accounts_bus import Revocation
from landlord.v1.bus import Credential

from .player import Player, banned, no_such_player
from .store.api_keys import end_keys_with_apps
from .store.credentials import no_longer_good
from .store.players import end_own_token, lock_player, read_if_present
from .store.sessions import end_sessions


async def confirm_caller(connection: Connection, call: Call[Any]) -> Player:
    """Read the caller, and raise a 401 if its token is revoked: a gateway can be a moment behind."""
    caller = await read_caller(connection, call)
    if call.token_id and await no_longer_good(connection, [Credential(player=caller.id, token_id=call.token_id)]):
        raise errors.BAD_TOKEN_REVOKED()
    return caller


def is_app_acting(call: Call[Any]) -> bool:
    """Whether the call came with an app's key and `Landlord-User`, and so not from the user's own device."""
    return call.token_id is not None and call.token_id.endswith(ACTING_SUFFIX)


async def lock_caller(connection: Connection, call: Call[Any]) -> Player:
    """Lock the caller's row, and then `confirm_caller`."""
    await lock_player(connection, call.player)
    return await confirm_caller(connection, call)


async def end_everything(connection: Connection, player_id: str) -> list[str]:
    """Revoke all of a player's tokens and its apps' API keys, and return their ids."""
    own, sessions = await end_own_token(connection, player_id), await end_sessions(connection, player_id)
    keys = await end_keys_with_apps(connection, player_id)
    return [*own, *sessions, *keys]


def announce_revoked(bus: Bus, ended: list[str]) -> None:
    """Publish revoked token ids to the gateways, after the commit. One that misses this finds out by asking."""
    if ended:
        bus.connection.publish(REVOCATIONS, encode(Revocation(token_ids=ended)))


async def read_caller(connection: Connection, call: Call[Any]) -> Player:
    """Read the calling player. Raises if there is none, or if it is deleted or banned."""
    if call.player is None:
        raise errors.MISSING_TOKEN_IN_SERVICE()
    # A secret can outlive a database, and a gateway can be a moment behind.
    if (caller := await read_if_present(connection, call.player)) is None:
        raise errors.BAD_TOKEN_UNKNOWN_PLAYER()
    if caller.banned:
        raise banned()
    return caller


async def resolve_player(connection: Connection, call: Call[Any], player_id: str) -> Player:
    """Read the player that a path names, where "me" is the caller. Raises a 404 if there is none."""
    if player_id == "me":
        return await read_caller(connection, call)
    if (player := await read_if_present(connection, player_id)) is None:
        raise no_such_player(player_id)
    return player
