"""Who is calling. A signature settles it at once, and matchmaking is asked, when it can be, whether the token holds."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.runtime.clock import clock
from landlord.runtime.problems import is_outage
from landlord.runtime.tokens import Tokens, expiry_s, revocable_ids, token_expired
from landlord.v1.accounts_bus import ActForRequest
from landlord.v1.bus import Credential, Credentials

REVOCATION_CHECK_S = 30.0
REMEMBERED = 100_000

_TOKENS_PER_CHECK = 1000
# The most that a frozen matchmaking adds to a token's first request.
_FIRST_CHECK_S = 1.0

_Value = TypeVar("_Value")


class Caller(NamedTuple):
    credential: Credential | None = None
    host: str | None = None
    """The `Host` header, as the client sent it."""
    address: str | None = None
    user: str | None = None
    """The `Landlord-User` header: whom an app acts for, by the app's own id."""

    @property
    def player(self) -> str | None:
        return self.credential.player if self.credential else None

    @property
    def token_id(self) -> str | None:
        return self.credential.token_id if self.credential else None


class _LruCache(OrderedDict[Hashable, _Value], Generic[_Value]):
    def remember(self, key: Hashable, value: _Value) -> None:
        self[key] = value
        self.move_to_end(key)
        if len(self) > REMEMBERED:
            self.popitem(last=False)


class Authenticator:
    def __init__(self, bus: Bus, tokens: Tokens) -> None:
        self._bus = bus
        self._tokens = tokens
        self._used_lately: set[tuple[str, str]] = set()
        self._revoked = _LruCache[None]()
        # Those that were good at the last check. Any other is asked about first, so a revocation is safe to forget.
        self._vouched: set[tuple[str, str]] = set()
        self._users = _LruCache[Credential]()

    def identify(self, authorization: str | None) -> Credential | None:
        """Whose token an `Authorization` header holds. Only a caller who sends none is a watcher."""
        if authorization is None:
            return None
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer":
            raise errors.BAD_TOKEN_SCHEME()
        return self._admit(self._tokens.verify(token.strip()))

    def check(self, credential: Credential | None) -> None:
        """Raise if the credential has expired, or is known to be revoked."""
        if credential is not None:
            if clock.now_s() >= expiry_s(credential):
                raise token_expired()
            self._admit(credential)

    def identify_ticket(self, ticket: str, game_id: str) -> Credential:
        return self._admit(self._tokens.verify_ticket(ticket, game_id))

    async def check_revocation(self, caller: Caller) -> Caller:
        """The caller as the services are to know it: for an app that names a user, that user."""
        credential = caller.credential
        # The request may have been slow to arrive, or have waited for its turn.
        self.check(credential)
        if caller.user is not None:
            if credential is None:
                raise errors.MISSING_TOKEN_APP_KEY()
            credential = await self._act_for(credential, caller.user)
            caller = caller._replace(credential=credential, user=None)
        if credential is not None and _identity(credential) not in self._vouched:
            await self._check_first(credential)
        return caller

    def is_revoked(self, credential: Credential | None) -> bool:
        """A deleted player's id revokes all its tokens."""
        if credential is None:
            return False
        revoked = self._revoked.keys()
        return credential.player in revoked or not revoked.isdisjoint(revocable_ids(credential.token_id))

    def revoke(self, token_ids: Iterable[str]) -> None:
        for token_id in token_ids:
            self._revoked.remember(token_id, None)

    async def ask_about_revocations(self, in_use: Iterable[Credential]) -> None:
        """If matchmaking is down this raises, every token stays good, and the same ones are asked about next time."""
        due = list(self._used_lately.union(map(_identity, in_use)))
        good: set[tuple[str, str]] = set()
        for start in range(0, len(due), _TOKENS_PER_CHECK):
            batch = due[start : start + _TOKENS_PER_CHECK]
            good |= await self._check(batch)
            self._used_lately.difference_update(batch)
        self._vouched = good

    async def _check(self, identities: list[tuple[str, str]]) -> set[tuple[str, str]]:
        asked = Credentials(credentials=[Credential(player=player, token_id=token) for player, token in identities])
        revoked = (await self._bus.call(operations.CHECK_CREDENTIALS, asked)).credentials
        self.revoke(credential.token_id for credential in revoked)
        return set(identities).difference(map(_identity, revoked))

    async def _check_first(self, credential: Credential) -> None:
        """Play goes on while matchmaking is down, so no answer counts as a good one."""
        try:
            if self._bus.replicas("matchmaking"):
                with suppress(TimeoutError):
                    async with asyncio.timeout(_FIRST_CHECK_S):
                        await self._check([_identity(credential)])
        except ProblemError as problem:
            if not is_outage(problem):
                raise
        _note(self._vouched, self._admit(credential))

    async def _act_for(self, key: Credential, user: str) -> Credential:
        credential = self._users.get((key.token_id, user))
        # A user who has been deleted is made anew.
        if credential is None or self.is_revoked(credential):
            request = ActForRequest(user=user)
            credential = await self._bus.call(operations.ACT_FOR, request, player=key.player, token_id=key.token_id)
            _note(self._vouched, credential)
        self._users.remember((key.token_id, user), credential)
        # From the key, so that it has the key's scopes and expiry.
        return self._admit(replace(key, player=credential.player, token_id=credential.token_id))

    def _admit(self, credential: Credential) -> Credential:
        if self.is_revoked(credential):
            raise token_revoked()
        _note(self._used_lately, credential)
        return credential


def token_missing() -> ProblemError:
    return errors.MISSING_TOKEN()


def token_revoked() -> ProblemError:
    return errors.BAD_TOKEN_REVOKED()


def _note(identities: set[tuple[str, str]], credential: Credential) -> None:
    """One that is forgotten is asked about again at its next use."""
    if len(identities) >= REMEMBERED:
        identities.pop()
    identities.add(_identity(credential))


def _identity(credential: Credential) -> tuple[str, str]:
    return credential.player, credential.token_id
