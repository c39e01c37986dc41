"""Handlers for creating an account, for its sessions, and for its password."""

import re
from datetime import timedelta
from typing import Any

import asyncpg

from landlord import errors, rules, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call
from landlord.runtime.bus.server import handles
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.settings import Settings
from landlord.runtime.tokens import from_now
from landlord.v1.accounts_bus import SessionGrant
from landlord.v1.bus import Credential

from ...history.store import has_played
from ..context import AccountsContext
from ..credentials import lock_caller
from ..player import Kind, Player, banned, check_is_account
from ..recovery import end_guest_tokens, shut_out
from ..store.players import (
    end_own_token,
    holds_guest_token,
    insert_tokenless_guest,
    lock_player,
    make_account,
    read_password_hash,
    read_player,
    set_password_hash,
)
from ..store.sessions import (
    advance_session,
    end_oldest_sessions,
    end_session,
    end_session_past,
    end_sessions,
    insert_session,
    purge_idle_sessions,
)

_USERNAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{1,29}")


class _NotCurrent(Exception):
    """A refresh token is not the one that its session expects."""


class SessionHandlers:
    """Begins and ends sessions, whose refresh tokens rotate at each use."""

    def __init__(self, settings: Settings, accounts: AccountsContext) -> None:
        self._accounts = accounts
        self._access_life = timedelta(seconds=settings.count("LANDLORD_ACCESS_TOKEN_S", 900, minimum=1))

    @handles(operations.CREATE_ACCOUNT)
    async def create_account(self, call: Call[v1.CreateAccountRequest]) -> v1.SessionTokens:
        """Make an account, from the calling guest if there is one, and sign it in."""
        accounts, request, masked = self._accounts, call.body, self._accounts.passwords.masked(call)
        if grant := await accounts.idempotency.recall(masked, SessionGrant):
            return self._sign(grant)
        if not _USERNAME.fullmatch(request.username):
            raise errors.BAD_USERNAME()
        if request.name is not None:
            rules.check_name(request.name)
        password_hash = await accounts.passwords.hash(call, request.password, request.username)

        async def create(connection: Connection, ended: list[str]) -> SessionGrant:
            if call.player:
                guest_id = await _calling_guest(connection, call)
            else:
                guest_id = await insert_tokenless_guest(connection, request.username)
            try:
                await make_account(connection, guest_id, request.username, password_hash, request.is_bot, request.name)
            except asyncpg.UniqueViolationError:
                raise errors.USERNAME_TAKEN(username=request.username) from None
            return await self._begin(connection, call, await read_player(connection, guest_id), ended)

        return self._sign(await accounts.once_revoking(masked, SessionGrant, create))

    @handles(operations.SIGN_IN)
    async def sign_in(self, call: Call[v1.SignInRequest]) -> v1.SessionTokens:
        """Begin a session with a username and a password."""
        accounts, masked = self._accounts, self._accounts.passwords.masked(call)
        if grant := await accounts.idempotency.recall(masked, SessionGrant):
            return self._sign(grant)
        player_id, matched = await accounts.passwords.identify(call, call.body.username.strip(), call.body.password)

        async def begin(connection: Connection, ended: list[str]) -> SessionGrant:
            await lock_player(connection, player_id)
            if await read_password_hash(connection, player_id) != matched:
                raise errors.WRONG_PASSWORD_JUST_CHANGED()
            if (player := await read_player(connection, player_id)).banned:
                raise banned()
            return await self._begin(connection, call, player, ended)

        return self._sign(await accounts.once_revoking(masked, SessionGrant, begin))

    @handles(operations.REFRESH_SESSION)
    async def refresh(self, call: Call[v1.RefreshSessionRequest]) -> v1.SessionTokens:
        """Exchange a refresh token for new tokens. Reusing an old one ends the session."""
        session, generation = self._accounts.tokens.verify_refresh(call.body.refresh_token)

        async def advance(connection: Connection) -> SessionGrant:
            if not (following := await advance_session(connection, session.token_id, generation)):
                raise _NotCurrent
            return self._grant(await read_player(connection, session.player), session.token_id, following)

        try:
            return self._sign(await self._accounts.idempotency.once(call, SessionGrant, advance))
        except _NotCurrent:
            raise await self._end_if_reused(session.token_id, generation) from None

    @handles(operations.SIGN_OUT)
    async def sign_out(self, call: Call[v1.SignOutRequest]) -> v1.SessionsEnded:
        """End the caller's session, or all of them."""

        async def end(connection: Connection, ended: list[str]) -> v1.SessionsEnded:
            player = await lock_caller(connection, call)
            if call.body.everywhere:
                return await _end_all(connection, player, ended, sparing=None, keep_keys=True)
            ended += await end_session(connection, call.token_id, player.id)
            # The token that an account had as a guest has no end of its own, and may be left on this very device.
            ended += await end_own_token(connection, player.id)
            return v1.SessionsEnded(count=1)

        return await self._accounts.once_revoking(call, v1.SessionsEnded, end)

    @handles(operations.CHANGE_PASSWORD)
    async def change_password(self, call: Call[v1.ChangePasswordRequest]) -> v1.SessionsEnded:
        """Change the caller's password, and end its other sessions."""
        accounts, masked = self._accounts, self._accounts.passwords.masked(call)
        if earlier := await accounts.idempotency.recall(masked, v1.SessionsEnded):
            return earlier
        account = await accounts.caller(call)
        check_is_account(account)
        await accounts.passwords.confirm(call, account, call.body.password)
        password_hash = await accounts.passwords.hash(call, call.body.new_password, account.username or "")

        async def change(connection: Connection, ended: list[str]) -> v1.SessionsEnded:
            await lock_caller(connection, call)
            await set_password_hash(connection, account.id, password_hash)
            return await _end_all(connection, account, ended, sparing=call.token_id, keep_keys=call.body.keep_keys)

        return await accounts.once_revoking(masked, v1.SessionsEnded, change)

    async def purge_idle(self) -> None:
        """Delete the sessions that have been idle for too long."""
        await purge_idle_sessions(self._accounts.database)

    async def _begin(self, connection: Connection, call: Call[Any], player: Player, ended: list[str]) -> SessionGrant:
        kept = self._accounts.limits.sessions_per_account - 1
        ended += await end_oldest_sessions(connection, player.id, kept)
        session_id, network = new_id(), self._accounts.throttle.network_of(call)
        await insert_session(connection, session_id, player.id, network)
        return self._grant(player, session_id, generation=0)

    async def _end_if_reused(self, session_id: str, generation: int) -> ProblemError:
        """End a session whose old refresh token is reused, and return the error to raise.

        Two parties hold the session, and there is no telling which of them is its owner.
        """
        if await end_session_past(self._accounts.database, session_id, generation) is None:
            return errors.BAD_REFRESH_TOKEN_ENDED()
        self._accounts.announce([session_id])
        return errors.REFRESH_TOKEN_REUSED()

    def _grant(self, player: Player, session_id: str, generation: int) -> SessionGrant:
        expires_at = from_now(self._access_life)
        return SessionGrant(
            player=player.own_view(), session_id=session_id, generation=generation, expires_at=expires_at
        )

    def _sign(self, grant: SessionGrant) -> v1.SessionTokens:
        tokens, credential = self._accounts.tokens, Credential(player=grant.player.id, token_id=grant.session_id)
        return v1.SessionTokens(
            player=grant.player,
            access_token=tokens.issue(credential, grant.expires_at),
            expires_at=grant.expires_at,
            refresh_token=tokens.issue_refresh(credential, grant.generation),
        )


async def _calling_guest(connection: Connection, call: Call[v1.CreateAccountRequest]) -> str:
    guest = await lock_caller(connection, call)
    if guest.kind is not Kind.GUEST:
        raise errors.NOT_A_GUEST()
    if call.body.is_bot and await has_played(connection, guest.id):
        raise errors.HAS_GAMES()
    return guest.id


async def _end_all(
    connection: Connection, player: Player, ended: list[str], sparing: str | None, *, keep_keys: bool
) -> v1.SessionsEnded:
    """End all of a player's sessions and guest tokens.

    Only a session can be spared: there is no telling who else has a guest's token.
    """
    has_guest_token = await holds_guest_token(connection, player.id)
    sessions = await end_sessions(connection, player.id, sparing)
    ended += sessions + await (end_guest_tokens if keep_keys else shut_out)(connection, player.id)
    return v1.SessionsEnded(count=len(sessions) + has_guest_token)
