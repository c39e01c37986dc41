"""What an operation is, and how its calls and answers look on the wire."""

from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from landlord import errors, v1
from landlord.v1.bus import Mark

from ..clock import clock

Request = TypeVar("Request", bound=msgspec.Struct)
Reply = TypeVar("Reply", bound=msgspec.Struct)

encode = msgspec.msgpack.Encoder().encode


class Call(msgspec.Struct, Generic[Request], array_like=True):
    """One attempt at an operation, as its handler receives it."""

    body: Request
    player: str | None
    """The caller, whose token the gateway has verified."""
    key: str | None
    """The idempotency key. An operation that is `idempotent` always has one."""
    request_id: str
    expires_at_s: float
    """When the caller stops waiting, by the steady clock of the replica that is called."""
    address: str | None = None
    """The network address that the request came from."""
    token_id: str | None = None
    """Which of the caller's tokens it came with."""

    @property
    def expired(self) -> bool:
        return clock.steady_s() > self.expires_at_s

    def check_expiry(self) -> None:
        """Give up if the caller has. It may have been refused elsewhere since, and a refusal changes nothing."""
        if self.expired:
            raise errors.EXPIRED()


class Response(msgspec.Struct, Generic[Reply], array_like=True):
    body: Reply | None
    problem: v1.Problem | None = None
    retry_after_s: int | None = None


class Operation(Generic[Request, Reply]):
    """An rpc that a service answers over the bus. `operation.proto` explains its settings."""

    def __init__(
        self,
        service: str,
        name: str,
        request: type[Request],
        reply: type[Reply],
        *,
        idempotent: bool = False,
        timeout_s: float = 2.0,
        fence: "Operation[Request, Mark] | None" = None,
    ) -> None:
        self.service = service
        self.name = name
        self.request = request
        self.reply = reply
        self.idempotent = idempotent
        self.timeout_s = timeout_s
        """For each attempt."""
        self.fence = fence
        """Given the same call, it bars every attempt at it from then on, and gives a `seq` if one has taken effect."""

    @cached_property
    def call_decoder(self) -> msgspec.msgpack.Decoder[Call[Request]]:
        return _decoder(Call, self.request)

    @cached_property
    def answer_decoder(self) -> msgspec.msgpack.Decoder[Response[Reply]]:
        return _decoder(Response, self.reply)

    def subject(self, replica: str) -> str:
        return f"calls.{self.service}.{replica}.{self.name}"


def _decoder(envelope: Any, body: type[msgspec.Struct]) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(envelope[body])
