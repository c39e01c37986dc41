"""The few fields of the API's messages that it takes to play. The rest of a reply is skipped unread."""

import asyncio
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

_Reply = TypeVar("_Reply")


class Action(Struct, omit_defaults=True, gc=False):
    """An action's type, and its square if it has one."""

    type: str
    square: int | None = None


class Command(Struct, gc=False):
    """An action by a seat."""

    seat: int
    action: Action


class Wait(Struct, gc=False):
    """A seat that the game is waiting for."""

    seat: int


class GameState(Struct, gc=False):
    """The fields that a game and a command's result have in common."""

    seq: int
    waiting: list[Wait]
    legal: list[Command]


class Problem(Struct):
    """An error response."""

    code: str
    detail: str


class RefusedError(Exception):
    """The server answered with a problem."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(f"{problem.code}: {problem.detail}")
        self.code = problem.code


class Client(Protocol):
    """Sends commands over one transport."""

    async def send(self, game_id: str, key: str, command: Command) -> GameState:
        """Send a command under an idempotency key, and wait for its result. Raises `RefusedError`."""

    async def echo(self, label: str) -> None:
        """Make a round trip that does no work."""

    async def close(self) -> None:
        """Close the client's connections."""


class Replies(Generic[_Reply]):
    """A connection's pending replies, by game id: a game has at most one command in flight."""

    def __init__(self) -> None:
        self._pending: dict[str, asyncio.Future[_Reply]] = {}
        self._failure: Exception | None = None

    def expect(self, game_id: str) -> asyncio.Future[_Reply]:
        """A future for a game's next reply. Raises the connection's error if it has failed."""
        if self._failure:
            raise self._failure
        self._pending[game_id] = reply = asyncio.get_running_loop().create_future()
        return reply

    def resolve(self, game_id: str, reply: _Reply) -> None:
        """Complete a game's pending reply, if it has one."""
        if (pending := self._pending.pop(game_id, None)) and not pending.done():
            pending.set_result(reply)

    def fail(self, failure: Exception) -> None:
        """Fail every pending reply, and all later ones."""
        self._failure = failure
        for pending in self._pending.values():
            if not pending.done():
                pending.set_exception(failure)
