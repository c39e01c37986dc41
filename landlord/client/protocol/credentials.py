"""The client's tokens, and how replies replace them."""

from uuid import uuid4

from landlord import v1

from ..errors import ApiError
from .requests import Operation, header_value

# An expired token is refused on every route, even on those that are there to replace it.
_SENT_WITHOUT_TOKEN = ("CreatePlayer", "SignIn", "RefreshSession")
_REVOKING_THE_TOKEN = ("SignOut", "DeleteMe")


class Credentials:
    """The current bearer token and refresh token, and the app's user to act for."""

    def __init__(self, token: str | None, refresh_token: str | None, user: str | None) -> None:
        self._user = user and header_value("The user's id", user)
        self._set_tokens(token and header_value("The token", token.strip()), refresh_token)

    def headers(self, operation: Operation) -> dict[str, str]:
        """The authentication headers for an operation."""
        if not self.token or operation.name in _SENT_WITHOUT_TOKEN:
            return {}
        return {"authorization": f"Bearer {self.token}"} | ({"landlord-user": self._user} if self._user else {})

    def can_refresh(self, operation: Operation) -> bool:
        """Whether there is a refresh token, and this operation uses the access token."""
        return bool(self.refresh_token) and operation.name not in _SENT_WITHOUT_TOKEN

    def refresh_would_fix(self, operation: Operation, error: ApiError) -> bool:
        """Whether refreshing the token would fix this error."""
        return error.code == "token_expired" and self.can_refresh(operation)

    def update_from(self, operation: Operation, reply: object) -> None:
        """Take new tokens from a reply, or drop them after a sign-out or a deletion."""
        match reply:
            case v1.SessionTokens():
                self._set_tokens(reply.access_token, reply.refresh_token)
            case v1.NewPlayer() | v1.TournamentPass() if not self.token and not self.refresh_token:
                self._set_tokens(reply.token, None)
            case _ if operation.name in _REVOKING_THE_TOKEN:
                self._set_tokens(None, None)

    def _set_tokens(self, token: str | None, refresh_token: str | None) -> None:
        self.token = token
        self.refresh_token = refresh_token
        # One idempotency key for each refresh token: reuse under another key would be treated as theft.
        self.refresh_key = str(uuid4())
