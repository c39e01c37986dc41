"""Who is calling. A signature settles it at once, and matchmaking is asked afterward whether the token still holds."""

from collections.abc import Iterable
from typing import NamedTuple

from landlord.runtime.bus import Bus
from landlord.runtime.operations import Matchmaking
from landlord.runtime.problems import ProblemError
from landlord.runtime.tokens import Tokens
from landlord.v1.bus import Credential, Credentials

REVOCATION_CHECK_S = 30.0

_TOKENS_PER_CHECK = 1000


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


class Doorkeeper:
    def __init__(self, bus: Bus, tokens: Tokens) -> None:
        self._bus = bus
        self._tokens = tokens
        self._used_lately: set[tuple[str, str]] = set()
        self._revoked: set[tuple[str, str]] = set()

    def identify(self, authorization: str | None) -> Credential | None:
        """Whose token an `Authorization` header holds. Only a caller who sends none is a watcher."""
        if authorization is None:
            return None
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer":
            raise ProblemError(401, "bad_token", "Authorization must be the word Bearer, a space and a token.")
        return self._admit(self._tokens.verify(token.strip()))

    def identify_ticket(self, ticket: str, game_id: str) -> Credential:
        return self._admit(self._tokens.verify_ticket(ticket, game_id))

    def is_revoked(self, credential: Credential) -> bool:
        return _identity(credential) in self._revoked

    async def ask_about_revocations(self, in_use: Iterable[Credential]) -> None:
        """If matchmaking is down this raises, every token stays good, and the same ones are asked about next time."""
        due = list(self._used_lately.union(map(_identity, in_use)))
        for start in range(0, len(due), _TOKENS_PER_CHECK):
            batch = due[start : start + _TOKENS_PER_CHECK]
            asked = Credentials(credentials=[Credential(player=player, token_id=token) for player, token in batch])
            revoked = await self._bus.call(Matchmaking.CHECK_TOKENS, asked)
            self._revoked.update(map(_identity, revoked.credentials))
            self._used_lately.difference_update(batch)

    def _admit(self, credential: Credential) -> Credential:
        if self.is_revoked(credential):
            raise token_revoked()
        self._used_lately.add(_identity(credential))
        return credential


def token_missing() -> ProblemError:
    return ProblemError(401, "missing_token", "This needs a player's token. POST /v1/players gives one.")


def token_revoked() -> ProblemError:
    return ProblemError(401, "bad_token", "The token has been revoked.")


def _identity(credential: Credential) -> tuple[str, str]:
    return credential.player, credential.token_id
