"""A player, and the errors about players that features share."""

from enum import StrEnum
from typing import NamedTuple

from landlord import errors, v1
from landlord.errors import ProblemError


class Kind(StrEnum):
    """The kinds of player."""

    GUEST = "guest"
    ACCOUNT = "account"
    APP = "app"
    APP_USER = "app_user"


class Player(NamedTuple):
    """A player's row, without its secrets."""

    id: str
    kind: Kind
    name: str
    is_bot: bool
    app_id: str | None
    """The app whose user this is."""
    app_user: str | None
    """That app's own id for it, which is for the app's eyes alone."""
    username: str | None
    deleted: bool
    banned: bool

    @property
    def can_be_seated(self) -> bool:
        """Whether it may be given a seat."""
        return not (self.deleted or self.banned or self.kind is Kind.APP)

    def own_view(self) -> v1.Player:
        """Return the player as it, or its app, may see it."""
        return v1.Player(
            id=self.id,
            name=self.name,
            username=self.username,
            is_bot=self.is_bot,
            is_app=self.kind is Kind.APP,
            app_id=self.app_id,
            app_user=self.app_user,
        )


def check_is_account(player: Player) -> None:
    """Raise `NOT_AN_ACCOUNT` for any other kind of player."""
    if player.kind is not Kind.ACCOUNT:
        raise errors.NOT_AN_ACCOUNT()


def no_such_player(player_id: str) -> ProblemError:
    """Return the error for an unknown player in a path."""
    return errors.NO_SUCH_PLAYER(player_id=player_id)


def unknown_player(field: str, player_id: str) -> ProblemError:
    """Return the error for an unknown player in a field of a request."""
    return errors.UNKNOWN_PLAYER(field=field, player_id=player_id)


def banned() -> ProblemError:
    """Return the error for a banned caller."""
    return errors.BANNED()
