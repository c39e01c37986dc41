"""Players' tokens, and the tickets that stand in for them in a stream's URL. Both are checked by signature alone."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any

import jwt

from landlord import v1
from landlord.v1.bus import Credential

from .problems import ProblemError

TICKET_LIFE = timedelta(seconds=60)

_ALGORITHM = "HS256"
_REMEMBERED_TOKENS = 50_000


class Tokens:
    """The audience claim keeps the two kinds apart: a ticket ends up in logs and histories, and must not play."""

    def __init__(self, secret: str) -> None:
        self._secret = secret
        # Every move brings a token. Tokens are revoked but never expire, so a good signature stays good.
        self._verify_once = lru_cache(_REMEMBERED_TOKENS)(self._verify)

    def issue(self, credential: Credential) -> str:
        """The same credential always gives the same token, so a repeat is answered without storing it."""
        return self._sign(credential, aud="token")

    def verify(self, token: str) -> Credential:
        return self._verify_once(token)

    def issue_ticket(self, credential: Credential, game_id: str, life: timedelta = TICKET_LIFE) -> v1.Ticket:
        expires_at = (datetime.now(UTC) + life).replace(microsecond=0)
        ticket = self._sign(credential, aud="ticket", game=game_id, exp=expires_at)
        return v1.Ticket(ticket=ticket, expires_at=expires_at)

    def verify_ticket(self, ticket: str, game_id: str) -> Credential:
        claims = self._read(ticket, "ticket")
        if claims["game"] != game_id:
            raise ProblemError(401, "bad_ticket", "The ticket is for another game.")
        return Credential(player=claims["sub"], token_id=claims["jti"])

    def _verify(self, token: str) -> Credential:
        claims = self._read(token, "token")
        return Credential(player=claims["sub"], token_id=claims["jti"])

    def _sign(self, credential: Credential, **claims: object) -> str:
        return jwt.encode({"sub": credential.player, "jti": credential.token_id, **claims}, self._secret, _ALGORITHM)

    def _read(self, signed: str, kind: str) -> dict[str, Any]:
        try:
            return jwt.decode(signed, self._secret, [_ALGORITHM], {"require": ["sub", "jti"]}, audience=kind)
        except jwt.ExpiredSignatureError:
            raise ProblemError(401, f"bad_{kind}", f"The {kind} has expired.") from None
        except (jwt.InvalidTokenError, UnicodeError):
            raise ProblemError(401, f"bad_{kind}", f"This is not a {kind} that this server has issued.") from None
