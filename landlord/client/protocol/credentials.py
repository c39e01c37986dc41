"""Who the client is, and how replies change that."""

from uuid import uuid4

from landlord import v1

from ..errors import ApiError
from .requests import Operation, header_value

# A token that has run out is refused on every route, even on those that are there to replace it.
_SENT_WITHOUT_TOKEN = ("CreatePlayer", "SignIn", "RefreshSession")
_ENDING_THE_TOKEN = ("SignOut", "DeleteMe")


class Credentials:
    def __init__(self, token: str | None, refresh_token: str | None, user: str | None) -> None:
        self._user = user and header_value("The user's id", user)
        self._hold(token and header_value("The token", token.strip()), refresh_token)

    def headers(self, operation: Operation) -> dict[str, str]:
        if not self.token or operation.name in _SENT_WITHOUT_TOKEN:
            return {}
        return {"authorization": f"Bearer {self.token}"} | ({"landlord-user": self._user} if self._user else {})

    def can_refresh(self, operation: Operation) -> bool:
        return bool(self.refresh_token) and operation.name not in _SENT_WITHOUT_TOKEN

    def can_mend(self, operation: Operation, error: ApiError) -> bool:
        """Whether a refresh would put this refusal right."""
        return error.code == "token_expired" and self.can_refresh(operation)

    def learn(self, operation: Operation, reply: object) -> None:
        match reply:
            case v1.SessionTokens():
                self._hold(reply.access_token, reply.refresh_token)
            case v1.NewPlayer() | v1.TournamentPass() if not self.token and not self.refresh_token:
                self._hold(reply.token, None)
            case _ if operation.name in _ENDING_THE_TOKEN:
                self._hold(None, None)

    def _hold(self, token: str | None, refresh_token: str | None) -> None:
        self.token = token
        self.refresh_token = refresh_token
        # One key for as long as the refresh token: a second use under another key would be taken for theft.
        self.refresh_key = str(uuid4())
