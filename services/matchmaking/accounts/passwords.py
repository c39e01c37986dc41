"""Passwords: the policy for new ones, hashing with Argon2, and checking under the login throttle."""

import asyncio
import hmac
import secrets
import unicodedata
from collections.abc import Callable
from typing import Any, TypeVar

import argon2
from msgspec.structs import replace

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call, Request
from landlord.runtime.db.pool import Database
from landlord.runtime.settings import Settings

from .login_throttle import AttemptThrottle
from .player import Player
from .store.players import read_login, read_password_hash

_MIN_LENGTH = 8
# Each takes a core and 19 MiB.
_HASHED_AT_ONCE = 2
_HASHER = argon2.PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


_Result = TypeVar("_Result")


class Passwords:
    """Hashes and checks passwords in threads, a few at a time."""

    def __init__(self, settings: Settings, database: Database, throttle: AttemptThrottle) -> None:
        self._database = database
        self._throttle = throttle
        self._secret = settings.secret.encode()
        self._semaphore = asyncio.Semaphore(_HASHED_AT_ONCE)

    async def hash(self, call: Call[Any], password: str, username: str) -> str:
        """Hash a new password. Raises if it is too weak."""
        if len(password) < _MIN_LENGTH:
            raise errors.WEAK_PASSWORD_SHORT(min_length=_MIN_LENGTH)
        if password.lower() == username.lower() or len(set(password)) == 1:
            raise errors.WEAK_PASSWORD_OBVIOUS()
        return await self._in_thread(call, lambda: _HASHER.hash(_normal(password)))

    async def identify(self, call: Call[Any], username: str, password: str) -> tuple[str, str]:
        """Check a sign-in, and return the account's id and the hash that matched.

        An unknown username gets the same error as a wrong password, in the same time.
        """
        wrong = errors.WRONG_PASSWORD_SIGN_IN()
        row = await read_login(self._database, username, self._throttle.network_of(call))
        player_id, stored, familiar = row or (None, None, False)
        await self._try(call, username, password, stored, wrong, familiar=familiar)
        assert player_id and stored
        return player_id, stored

    async def confirm(self, call: Call[Any], account: Player, password: str) -> None:
        """Raise a 403 unless this is the account's password. A 401 would tell a client that its token is at fault."""
        assert account.username is not None
        stored = await read_password_hash(self._database, account.id)
        wrong = errors.WRONG_PASSWORD()
        await self._try(call, account.username, password, stored, wrong, familiar=True)

    def masked(self, call: Call[Request]) -> Call[Request]:
        """Return the call with its passwords replaced by keyed hashes, for the idempotency store.

        That store keeps a fast hash of the body, from which a password would be easy to guess.
        """
        masks = {
            name: hmac.new(self._secret, f"{call.key} {password}".encode(), "sha256").hexdigest()
            for name in ("password", "new_password")
            if (password := getattr(call.body, name, None)) is not None
        }
        return replace(call, body=replace(call.body, **masks))

    async def _try(
        self, call: Call[Any], username: str, password: str, stored: str | None, wrong: ProblemError, *, familiar: bool
    ) -> None:
        async with self._throttle.at_password(call, username, familiar=familiar):
            if not await self._in_thread(call, lambda: _matches(password, stored)):
                raise wrong

    async def _in_thread(self, call: Call[Any], work: Callable[[], _Result]) -> _Result:
        async with self._semaphore:
            # This is what bounds the queue.
            call.check_expiry()
            return await asyncio.to_thread(work)


def _matches(password: str, stored: str | None) -> bool:
    if stored is None:
        _HASHER.hash(secrets.token_bytes())
        return False
    try:
        return _HASHER.verify(stored, _normal(password))
    except argon2.exceptions.VerifyMismatchError:
        return False


def _normal(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)
