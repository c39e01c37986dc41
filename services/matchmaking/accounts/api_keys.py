"""API keys. A key's token is signed from its row and stored nowhere."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

import asyncpg
from msgspec.structs import replace

from landlord import errors, rules, v1
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call, Request
from landlord.runtime.clock import clock
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.limits import Limits
from landlord.runtime.tokens import Tokens, from_now
from landlord.v1.bus import Credential

from .context import AccountsContext
from .credentials import confirm_caller, end_keys, lock_caller, lock_player
from .pagination import read_page
from .players import Kind, Player, check_is_account

KEYS_OF = "SELECT * FROM api_keys WHERE player = $1"
ROTATION_OVERLAP = timedelta(days=1)

_HOLDER = """
    SELECT player FROM api_keys
    WHERE id = $1 AND (player = $2 OR $3 AND player IN (SELECT id FROM players WHERE owner = $2))
"""
_PHASE_OUT = "UPDATE api_keys SET rotated = true, expires_at = least(expires_at, $2) WHERE id = $1"
# Under its holder's lock, or a request that is under way could find its key gone and pass for a person's.
_OVERLAP_IS_OVER = """
    rotated AND expires_at <= now() AND player IN (
        SELECT id FROM players WHERE id IN (SELECT player FROM api_keys WHERE rotated AND expires_at <= now())
        FOR NO KEY UPDATE SKIP LOCKED
    )
"""
_JOIN_FAMILY = "UPDATE api_keys SET family = $2 WHERE id = $1"


class ApiKeys:
    def __init__(self, accounts: AccountsContext) -> None:
        self._accounts = accounts

    async def create(self, call: Call[v1.CreateApiKeyRequest]) -> v1.NewApiKey:
        request = call.body

        async def create(connection: Connection) -> v1.ApiKey:
            caller = await lock_caller(connection, call)
            if caller.kind is not Kind.APP:
                check_is_account(caller)
            rules.check_name(request.name)
            if not request.scopes:
                raise errors.NO_SCOPES(scopes=", ".join(v1.KeyScope))
            holder = await _holder(connection, call, caller, request.app_id)
            expires_at = from_now(timedelta(seconds=request.life_s)) if request.life_s else None
            if parent := await calling_key(connection, call):
                expires_at = expires_at or parent.expires_at
                check_no_stronger(parent, request.scopes, expires_at)
            return await insert_key(connection, self._accounts.limits, holder, request.name, request.scopes, expires_at)

        key = await self._accounts.idempotency.once(for_this_token(call), v1.ApiKey, create)
        return v1.NewApiKey(key=key, token=token_of(self._accounts.tokens, key))

    async def list(self, call: Call[v1.ListApiKeysRequest]) -> v1.ApiKeyPage:
        async with self._accounts.database.connection() as connection:
            holder = await _holder(connection, call, await confirm_caller(connection, call), call.body.app_id)
            keys, after = await read_page(connection, KEYS_OF, holder, "id", call.body, as_key)
        return v1.ApiKeyPage(keys=keys, next_after=after)

    async def revoke(self, call: Call[v1.RevokeApiKeyRequest]) -> v1.ApiKey:
        async def revoke(connection: Connection, ended: list[str]) -> v1.ApiKey:
            key = as_key(await _lock_key(connection, call, call.body.key_id))
            ended += await end_keys(connection, "id = $1", key.id)
            return key

        return await self._accounts.once_revoking(call, v1.ApiKey, revoke)

    async def rotate(self, call: Call[v1.RotateApiKeyRequest]) -> v1.NewApiKey:
        async def rotate(connection: Connection, ended: list[str]) -> v1.ApiKey:
            row = await _lock_key(connection, call, call.body.key_id)
            old = as_key(row)
            if old.expires_at and old.expires_at <= clock.now():
                raise errors.NO_SUCH_KEY_EXPIRED(key_id=old.id)
            if parent := await calling_key(connection, call):
                check_no_stronger(parent, old.scopes, old.expires_at)
            if call.body.revoke_old:
                await connection.execute("DELETE FROM api_keys WHERE id = $1", old.id)
                ended.append(old.id)
            else:
                await connection.execute(_PHASE_OUT, old.id, from_now(ROTATION_OVERLAP))
            new = await insert_key(connection, self._accounts.limits, old.player, old.name, old.scopes, old.expires_at)
            await connection.execute(_JOIN_FAMILY, new.id, row["family"])
            return new

        key = await self._accounts.once_revoking(for_this_token(call), v1.ApiKey, rotate)
        return v1.NewApiKey(key=key, token=token_of(self._accounts.tokens, key))

    async def end_rotated(self) -> None:
        """Revoke the rotated keys whose overlap is over, since their tokens do not say when that is."""
        async with self._accounts.database.connection() as connection:
            ended = await end_keys(connection, _OVERLAP_IS_OVER)
        self._accounts.announce(ended)


async def insert_key(
    connection: Connection,
    limits: Limits,
    holder: str,
    name: str,
    scopes: Iterable[v1.KeyScope],
    expires_at: datetime | None,
) -> v1.ApiKey:
    await lock_player(connection, holder)
    await connection.execute("DELETE FROM api_keys WHERE player = $1 AND expires_at < now() AND NOT rotated", holder)
    most = limits.keys_per_account
    if await connection.fetchval("SELECT count(*) FROM api_keys WHERE player = $1", holder) >= most:
        raise errors.TOO_MANY_KEYS(most=most)
    query = "INSERT INTO api_keys (id, player, name, scopes, expires_at) VALUES ($1, $2, $3, $4, $5) RETURNING *"
    (row,) = await connection.fetch(query, new_id(), holder, name, list(dict.fromkeys(scopes)), expires_at)
    return as_key(row)


async def calling_key(connection: Connection, call: Call[Any]) -> v1.ApiKey | None:
    """The key that a call came with, unless it came with a person's own token."""
    row = await connection.fetchrow(f"{KEYS_OF} AND id = $2", call.player, call.token_id)
    return as_key(row) if row else None


def check_no_stronger(parent: v1.ApiKey, scopes: list[v1.KeyScope], expires_at: datetime | None) -> None:
    held = {*parent.scopes, v1.KeyScope.READ} if v1.KeyScope.PLAY in parent.scopes else set(parent.scopes)
    if beyond := [scope for scope in scopes if scope not in held]:
        raise errors.STRONGER_KEY_SCOPE(beyond=beyond[0])
    if parent.expires_at and (expires_at is None or expires_at > parent.expires_at):
        raise errors.STRONGER_KEY_LIFE()


def for_this_token(call: Call[Request]) -> Call[Request]:
    """Where a repeat gives a token, a weaker key of the same player must not be able to send that repeat."""
    return replace(call, key=f"{call.token_id} {call.key}")


def token_of(tokens: Tokens, key: v1.ApiKey) -> str:
    return tokens.issue(Credential(player=key.player, token_id=key.id, scopes=[*key.scopes]), key.expires_at)


def as_key(row: asyncpg.Record) -> v1.ApiKey:
    return v1.ApiKey(
        id=row["id"],
        player=row["player"],
        name=row["name"],
        scopes=[*map(v1.KeyScope, row["scopes"])],
        created_at=row["created_at"],
        expires_at=row["expires_at"],
    )


def no_such_app(app_id: str) -> ProblemError:
    return errors.NO_SUCH_APP(app_id=app_id)


async def _lock_key(connection: Connection, call: Call[Any], key_id: str) -> asyncpg.Record:
    """A key of the caller's or, unless the caller is itself a key, of one of its apps."""
    caller = await lock_caller(connection, call)
    is_person = await calling_key(connection, call) is None
    holder = await connection.fetchval(_HOLDER, key_id, caller.id, is_person)
    await lock_player(connection, holder)
    if (row := await connection.fetchrow(f"{KEYS_OF} AND id = $2", holder, key_id)) is None:
        raise errors.NO_SUCH_KEY(key_id=key_id)
    return row


async def _holder(connection: Connection, call: Call[Any], caller: Player, app_id: str | None) -> str:
    """Whose keys a request is about."""
    if app_id is None or (caller.kind is Kind.APP and app_id == caller.id):
        return caller.id
    query = "SELECT EXISTS (SELECT FROM players WHERE id = $1 AND owner = $2 AND NOT deleted)"
    if not await connection.fetchval(query, app_id, caller.id):
        raise no_such_app(app_id)
    if await calling_key(connection, call):
        raise errors.STRONGER_KEY_APP()
    return app_id
