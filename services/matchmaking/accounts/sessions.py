"""Making an account, signing in and out, and refreshing."""

import re
from datetime import timedelta
from typing import Any

import asyncpg

from landlord import errors, rules, v1
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id
from landlord.runtime.settings import Settings
from landlord.runtime.tokens import from_now
from landlord.v1.accounts_bus import SessionGrant
from landlord.v1.bus import Credential

from ..retention import purge
from .context import AccountsContext
from .credentials import SESSION_IDLE_LIFE, end_own_token, end_sessions, lock_caller, lock_player
from .players import Kind, Player, banned, check_is_account, read_player
from .recovery import end_guest_tokens, shut_out

_USERNAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{1,29}")

_BECOME_ACCOUNT = """
    UPDATE players SET kind = 'account', username = $2, password_hash = $3, is_bot = $4, name = coalesce($5, name)
    WHERE id = $1
"""
# A late arrival is in no table.
_HAS_PLAYED = """
    SELECT EXISTS (SELECT FROM tables WHERE people_at(arrangement) ? $1)
        OR EXISTS (SELECT FROM played_seats WHERE player = $1)
"""
_END_OLDEST = """
    DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE player = $1 ORDER BY refreshed_at DESC OFFSET $2)
    RETURNING id
"""
_ADVANCE = """
    UPDATE sessions SET generation = generation + 1, refreshed_at = now()
    WHERE id = $1 AND generation = $2 AND refreshed_at > now() - $3::interval RETURNING generation
"""


class _NotCurrent(Exception):
    """A refresh token is not the one that its session expects."""


class Sessions:
    def __init__(self, settings: Settings, accounts: AccountsContext) -> None:
        self._accounts = accounts
        self._access_life = timedelta(seconds=settings.count("LANDLORD_ACCESS_TOKEN_S", 900, least=1))

    async def create_account(self, call: Call[v1.CreateAccountRequest]) -> v1.SessionTokens:
        accounts, request, masked = self._accounts, call.body, self._accounts.passwords.masked(call)
        if grant := await accounts.idempotency.recall(masked, SessionGrant):
            return self._sign(grant)
        if not _USERNAME.fullmatch(request.username):
            raise errors.BAD_USERNAME()
        if request.name is not None:
            rules.check_name(request.name)
        password_hash = await accounts.passwords.hash(call, request.password, request.username)

        async def create(connection: Connection, ended: list[str]) -> SessionGrant:
            guest_id = await (_calling_guest if call.player else _new_guest)(connection, call)
            try:
                await connection.execute(
                    _BECOME_ACCOUNT, guest_id, request.username, password_hash, request.is_bot, request.name
                )
            except asyncpg.UniqueViolationError:
                raise errors.USERNAME_TAKEN(username=request.username) from None
            return await self._begin(connection, call, await read_player(connection, guest_id), ended)

        return self._sign(await accounts.once_revoking(masked, SessionGrant, create))

    async def sign_in(self, call: Call[v1.SignInRequest]) -> v1.SessionTokens:
        accounts, masked = self._accounts, self._accounts.passwords.masked(call)
        if grant := await accounts.idempotency.recall(masked, SessionGrant):
            return self._sign(grant)
        player_id, matched = await accounts.passwords.identify(call, call.body.username.strip(), call.body.password)

        async def begin(connection: Connection, ended: list[str]) -> SessionGrant:
            await lock_player(connection, player_id)
            if await connection.fetchval("SELECT password_hash FROM players WHERE id = $1", player_id) != matched:
                raise errors.WRONG_PASSWORD_JUST_CHANGED()
            if (player := await read_player(connection, player_id)).banned:
                raise banned()
            return await self._begin(connection, call, player, ended)

        return self._sign(await accounts.once_revoking(masked, SessionGrant, begin))

    async def refresh(self, call: Call[v1.RefreshSessionRequest]) -> v1.SessionTokens:
        session, generation = self._accounts.tokens.verify_refresh(call.body.refresh_token)

        async def advance(connection: Connection) -> SessionGrant:
            if not (following := await connection.fetchval(_ADVANCE, session.token_id, generation, SESSION_IDLE_LIFE)):
                raise _NotCurrent
            return self._grant(await read_player(connection, session.player), session.token_id, following)

        try:
            return self._sign(await self._accounts.idempotency.once(call, SessionGrant, advance))
        except _NotCurrent:
            raise await self._end_if_reused(session.token_id, generation) from None

    async def sign_out(self, call: Call[v1.SignOutRequest]) -> v1.SessionsEnded:
        async def end(connection: Connection, ended: list[str]) -> v1.SessionsEnded:
            player = await lock_caller(connection, call)
            if call.body.everywhere:
                return await _end_all(connection, player, ended, sparing=None, keep_keys=True)
            query = "DELETE FROM sessions WHERE id = $1 AND player = $2 RETURNING id"
            ended += [row["id"] for row in await connection.fetch(query, call.token_id, player.id)]
            # The token that an account had as a guest has no end of its own, and may be left on this very device.
            ended += await end_own_token(connection, player.id)
            return v1.SessionsEnded(count=1)

        return await self._accounts.once_revoking(call, v1.SessionsEnded, end)

    async def change_password(self, call: Call[v1.ChangePasswordRequest]) -> v1.SessionsEnded:
        accounts, masked = self._accounts, self._accounts.passwords.masked(call)
        if earlier := await accounts.idempotency.recall(masked, v1.SessionsEnded):
            return earlier
        account = await accounts.caller(call)
        check_is_account(account)
        await accounts.passwords.confirm(call, account, call.body.password)
        password_hash = await accounts.passwords.hash(call, call.body.new_password, account.username or "")

        async def change(connection: Connection, ended: list[str]) -> v1.SessionsEnded:
            await lock_caller(connection, call)
            await connection.execute("UPDATE players SET password_hash = $2 WHERE id = $1", account.id, password_hash)
            return await _end_all(connection, account, ended, sparing=call.token_id, keep_keys=call.body.keep_keys)

        return await accounts.once_revoking(masked, v1.SessionsEnded, change)

    async def purge_idle(self) -> None:
        await purge(self._accounts.database, "sessions", "refreshed_at < now() - $1::interval", SESSION_IDLE_LIFE)

    async def _begin(self, connection: Connection, call: Call[Any], player: Player, ended: list[str]) -> SessionGrant:
        kept = self._accounts.limits.sessions_per_account - 1
        ended += [row["id"] for row in await connection.fetch(_END_OLDEST, player.id, kept)]
        session_id, network = new_id(), self._accounts.throttle.network_of(call)
        query = "INSERT INTO sessions (id, player, network) VALUES ($1, $2, $3)"
        await connection.execute(query, session_id, player.id, network)
        return self._grant(player, session_id, generation=0)

    async def _end_if_reused(self, session_id: str, generation: int) -> ProblemError:
        """Two parties hold the session, and there is no telling which of them is its owner."""
        query = "DELETE FROM sessions WHERE id = $1 AND generation > $2 RETURNING id"
        if await self._accounts.database.fetchval(query, session_id, generation) is None:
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
    if call.body.is_bot and await connection.fetchval(_HAS_PLAYED, guest.id):
        raise errors.HAS_GAMES()
    return guest.id


async def _new_guest(connection: Connection, call: Call[v1.CreateAccountRequest]) -> str:
    """It never has a guest's token, so that one is marked as ended."""
    query = "INSERT INTO players (id, name, token_id, first_token_id) VALUES ($1, $2, $3, '')"
    await connection.execute(query, guest_id := new_id(), call.body.username, new_id())
    return guest_id


async def _end_all(
    connection: Connection, player: Player, ended: list[str], sparing: str | None, *, keep_keys: bool
) -> v1.SessionsEnded:
    """Only a session can be spared: there is no telling who else has a guest's token."""
    query = "SELECT kind = 'guest' OR first_token_id IS NULL FROM players WHERE id = $1"
    has_guest_token = await connection.fetchval(query, player.id)
    sessions = await end_sessions(connection, player.id, sparing)
    ended += sessions + await (end_guest_tokens if keep_keys else shut_out)(connection, player.id)
    return v1.SessionsEnded(count=len(sessions) + has_guest_token)
