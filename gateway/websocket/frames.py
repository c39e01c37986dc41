"""The frames that only the socket has. `subscribe` and `command` are the contract's requests with a `type`."""

from msgspec import UNSET, Struct, UnsetType

from landlord import v1


class Auth(Struct, forbid_unknown_fields=True):
    token: str
    user: str | None = None
    """Whom an app acts for, as in the `Landlord-User` header."""


class Unsubscribe(Struct, forbid_unknown_fields=True):
    game_id: str


class UnsubscribeChannel(Struct, forbid_unknown_fields=True):
    channel: str


class Reply(Struct, kw_only=True, tag_field="type"):
    """Each frame of the client's gets one, which repeats the first two fields of it."""

    request_id: str | None
    game_id: str | None
    channel: str | UnsetType = UNSET
    """Names a stream that is not a game's."""


class Authenticated(Reply, kw_only=True, tag="authenticated"):
    player: str


class Subscribed(Reply, tag="subscribed"):
    pass


class Unsubscribed(Reply, tag="unsubscribed"):
    """Also sent unasked, when a stream has ended: after its last frame, or over a problem."""

    problem: v1.Problem | None = None


class Result(Reply, kw_only=True, tag="result"):
    result: v1.CommandResult


class Refused(Reply, kw_only=True, tag="problem"):
    problem: v1.Problem
