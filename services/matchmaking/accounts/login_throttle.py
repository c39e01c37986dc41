"""Limits on wrong guesses at passwords and room codes, which all replicas share.

A guess is charged before it is tried and refunded unless it was wrong, so that guesses made at once cannot slip past.
An allowance comes back evenly over the window, and a guess that is turned away costs nothing.
"""

import asyncio
import hmac
import math
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any

import msgspec

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Database, DatabaseOutage
from landlord.runtime.ip_addresses import network_of
from landlord.runtime.settings import Settings

from .store.guesses import charge_guess, purge_guesses, refund_guess

# Few enough that right guesses, while they are being tried, do not use up an allowance.
_AT_ONCE = 3
# It takes this many addresses to use up an account's allowance, so no one guesser can lock its owner out.
_ADDRESSES_TO_LOCK = 5


class AttemptThrottle:
    """Rate-limits wrong guesses by GCRA, and raises `TOO_MANY_GUESSES`.

    Enter its blocks outside any transaction, and do nothing in them but try the guess.
    """

    def __init__(self, settings: Settings, database: Database) -> None:
        self._database = database
        self._secret = settings.secret.encode()
        self._window_s = settings.count("LANDLORD_GUESS_WINDOW_S", 300, minimum=1)
        self._passwords = settings.count("LANDLORD_PASSWORD_GUESSES", 10, minimum=1)
        self._codes = settings.count("LANDLORD_CODE_GUESSES", 20, minimum=1)
        self._per_address = settings.count("LANDLORD_ADDRESS_GUESSES", 300, minimum=1)
        self._semaphore = asyncio.Semaphore(_AT_ONCE)

    def at_code(self, call: Call[Any]) -> AbstractAsyncContextManager[None]:
        """Guard a guess at a room's code. A 404 that leaves the block is a wrong guess."""
        network = _network(call.address)
        allowances = {
            self._hash("codes of", call.player or network): self._codes,
            self._hash("codes from", network): self._per_address,
        }
        return self._guess(call, allowances, wrong=(404,))

    def at_password(self, call: Call[Any], username: str, *, familiar: bool) -> AbstractAsyncContextManager[None]:
        """Guard a guess at a password.

        A 401 or a 403 that leaves the block is a wrong guess. Others' guesses do not hold up a `familiar` caller.
        """
        network, username = _network(call.address), username.lower()
        allowances = {
            self._hash("password of, from", username, network): self._passwords,
            self._hash("password of", username, familiar): self._passwords * _ADDRESSES_TO_LOCK,
            self._hash("passwords from", network): self._per_address,
        }
        return self._guess(call, allowances, wrong=(401, 403))

    def network_of(self, call: Call[Any]) -> bytes:
        """Return a keyed hash of the caller's network: enough to know it again, and no more."""
        return self._hash("network", _network(call.address))

    async def purge_old(self) -> None:
        """Delete the guessers whose allowance is whole again."""
        await purge_guesses(self._database)

    @asynccontextmanager
    async def _guess(
        self, call: Call[Any], allowances: dict[bytes, int], wrong: tuple[int, ...]
    ) -> AsyncIterator[None]:
        guessers, costs_s = list(allowances), [self._window_s / count for count in allowances.values()]
        async with self._semaphore:
            call.check_expiry()
            await self._charge(guessers, costs_s)
            was_wrong = False
            try:
                yield
            except ProblemError as problem:
                was_wrong = problem.status in wrong
                raise
            finally:
                if not was_wrong:
                    with suppress(DatabaseOutage):
                        await refund_guess(self._database, guessers, costs_s)

    async def _charge(self, guessers: list[bytes], costs_s: list[float]) -> None:
        async with self._database.transaction() as connection:
            owed_s = max(row[0] for row in await charge_guess(connection, guessers, costs_s))
            if (wait_s := math.ceil(owed_s - self._window_s)) > 0:
                raise errors.TOO_MANY_GUESSES(wait_s=wait_s, retry_after_s=wait_s)

    def _hash(self, *parts: object) -> bytes:
        """Keyed, since there are few enough addresses to try them all, and people type passwords for usernames."""
        return hmac.digest(self._secret, msgspec.json.encode(parts), "sha256")[:16]


def _network(address: str | None) -> str | None:
    return address and network_of(address)
