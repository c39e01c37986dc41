"""Handlers for API keys."""

from datetime import timedelta
from typing import Any

import asyncpg

from landlord import errors, rules, v1
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.clock import clock
from landlord.runtime.db.pool import Connection
from landlord.runtime.tokens import from_now

from ..api_keys import calling_key, check_no_stronger, create_key, for_this_token, no_such_app, token_of
from ..context import AccountsContext
from ..credentials import confirm_caller, lock_caller
from ..player import Kind, Player, check_is_account
from ..store.api_keys import (
    as_key,
    delete_key,
    end_key,
    end_rotated_keys,
    phase_out_key,
    read_key_holder,
    read_key_page,
    read_key_row,
    set_key_family,
)
from ..store.players import lock_player, owns_app

ROTATION_OVERLAP = timedelta(days=1)


class ApiKeyHandlers:
    """Creates, lists, revokes and rotates the API keys of accounts and apps."""

    def __init__(self, accounts: AccountsContext) -> None:
        self._accounts = accounts

    @handles(operations.CREATE_API_KEY)
    async def create(self, call: Call[v1.CreateApiKeyRequest]) -> v1.NewApiKey:
        """Create an API key. One that is created by another is no stronger than it."""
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
            return await create_key(connection, self._accounts.limits, holder, request.name, request.scopes, expires_at)

        key = await self._accounts.idempotency.once(for_this_token(call), v1.ApiKey, create)
        return v1.NewApiKey(key=key, token=token_of(self._accounts.tokens, key))

    @handles(operations.LIST_API_KEYS)
    async def list(self, call: Call[v1.ListApiKeysRequest]) -> v1.ApiKeyPage:
        """List the API keys of the caller, or of one of its apps."""
        async with self._accounts.database.connection() as connection:
            holder = await _holder(connection, call, await confirm_caller(connection, call), call.body.app_id)
            keys, after = await read_key_page(connection, holder, call.body)
        return v1.ApiKeyPage(keys=keys, next_after=after)

    @handles(operations.REVOKE_API_KEY)
    async def revoke(self, call: Call[v1.RevokeApiKeyRequest]) -> v1.ApiKey:
        """Revoke an API key."""

        async def revoke(connection: Connection, ended: list[str]) -> v1.ApiKey:
            key = as_key(await _lock_key(connection, call, call.body.key_id))
            ended += await end_key(connection, key.id)
            return key

        return await self._accounts.once_revoking(call, v1.ApiKey, revoke)

    @handles(operations.ROTATE_API_KEY)
    async def rotate(self, call: Call[v1.RotateApiKeyRequest]) -> v1.NewApiKey:
        """Replace an API key. The old one works for `ROTATION_OVERLAP`, unless it is to be revoked at once."""

        async def rotate(connection: Connection, ended: list[str]) -> v1.ApiKey:
            row = await _lock_key(connection, call, call.body.key_id)
            old = as_key(row)
            if old.expires_at and old.expires_at <= clock.now():
                raise errors.NO_SUCH_KEY_EXPIRED(key_id=old.id)
            if parent := await calling_key(connection, call):
                check_no_stronger(parent, old.scopes, old.expires_at)
            if call.body.revoke_old:
                await delete_key(connection, old.id)
                ended.append(old.id)
            else:
                await phase_out_key(connection, old.id, from_now(ROTATION_OVERLAP))
            new = await create_key(connection, self._accounts.limits, old.player, old.name, old.scopes, old.expires_at)
            await set_key_family(connection, new.id, row["family"])
            return new

        key = await self._accounts.once_revoking(for_this_token(call), v1.ApiKey, rotate)
        return v1.NewApiKey(key=key, token=token_of(self._accounts.tokens, key))

    async def end_rotated(self) -> None:
        """Revoke the rotated keys whose overlap is over, since their tokens do not say when that is."""
        async with self._accounts.database.connection() as connection:
            ended = await end_rotated_keys(connection)
        self._accounts.announce(ended)


async def _lock_key(connection: Connection, call: Call[Any], key_id: str) -> asyncpg.Record:
    """A key of the caller's or, unless the caller is itself a key, of one of its apps."""
    caller = await lock_caller(connection, call)
    is_person = await calling_key(connection, call) is None
    holder = await read_key_holder(connection, key_id, caller.id, is_person)
    await lock_player(connection, holder)
    if (row := await read_key_row(connection, holder, key_id)) is None:
        raise errors.NO_SUCH_KEY(key_id=key_id)
    return row


async def _holder(connection: Connection, call: Call[Any], caller: Player, app_id: str | None) -> str:
    """Whose keys a request is about."""
    if app_id is None or (caller.kind is Kind.APP and app_id == caller.id):
        return caller.id
    if not await owns_app(connection, app_id, caller.id):
        raise no_such_app(app_id)
    if await calling_key(connection, call):
        raise errors.STRONGER_KEY_APP()
    return app_id
