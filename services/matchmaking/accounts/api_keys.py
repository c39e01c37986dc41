"""API keys: creating one, signing its token, and checking what it may grant. A token is stored nowhere."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call, Request
from landlord.runtime.db.pool import Connection
from landlord.runtime.limits import Limits
from landlord.runtime.tokens import Tokens
from landlord.v1.bus import Credential

from .credentials import confirm_caller
from .player import Kind
from .store.api_keys import as_key, count_keys, delete_expired_keys, insert_key, read_key_row
from .store.players import lock_player


async def app_key(connection: Connection, call: Call[Any]) -> v1.ApiKey:
    """Return the calling app's API key. Raises `NOT_AN_APP`."""
    caller = await confirm_caller(connection, call)
    if caller.kind is not Kind.APP or (key := await calling_key(connection, call)) is None:
        raise errors.NOT_AN_APP()
    return key


async def create_key(
    connection: Connection,
    limits: Limits,
    holder: str,
    name: str,
    scopes: Iterable[v1.KeyScope],
    expires_at: datetime | None,
) -> v1.ApiKey:
    """Create an API key under its holder's lock. Raises `TOO_MANY_KEYS`."""
    await lock_player(connection, holder)
    await delete_expired_keys(connection, holder)
    limit = limits.keys_per_account
    if await count_keys(connection, holder) >= limit:
        raise errors.TOO_MANY_KEYS(limit=limit)
    row = await insert_key(connection, holder, name, scopes, expires_at)
    return as_key(row)


async def calling_key(connection: Connection, call: Call[Any]) -> v1.ApiKey | None:
    """Return the API key that a call came with, or None if it came with a person's own token."""
    row = await read_key_row(connection, call.player, call.token_id)
    return as_key(row) if row else None


def check_no_stronger(parent: v1.ApiKey, scopes: list[v1.KeyScope], expires_at: datetime | None) -> None:
    """Raise unless these scopes and this expiry are within those of the API key that grants them."""
    held = {*parent.scopes, v1.KeyScope.READ} if v1.KeyScope.PLAY in parent.scopes else set(parent.scopes)
    if beyond := [scope for scope in scopes if scope not in held]:
        raise errors.STRONGER_KEY_SCOPE(beyond=beyond[0])
    if parent.expires_at and (expires_at is None or expires_at > parent.expires_at):
        raise errors.STRONGER_KEY_LIFE()


def for_this_token(call: Call[Request]) -> Call[Request]:
    """Scope a call's idempotency key to its token.

    Where a repeat gives a token, a weaker key of the same player must not be able to send that repeat.
    """
    return replace(call, key=f"{call.token_id} {call.key}")


def token_of(tokens: Tokens, key: v1.ApiKey) -> str:
    """Sign an API key's token."""
    return tokens.issue(Credential(player=key.player, token_id=key.id, scopes=[*key.scopes]), key.expires_at)


def no_such_app(app_id: str) -> ProblemError:
    """Return the error for an app that is not the caller's."""
    return errors.NO_SUCH_APP(app_id=app_id)
