"""As little of the API's messages as it takes to play. Whatever else a reply holds is skipped unread."""

import asyncio
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

_Reply = TypeVar("_Reply")


class Action(Struct, omit_defaults=True, gc=False):
    type: str
    square: int | None = None


class Command(Struct, gc=False):
    seat: int
    action: Action


class Wait(Struct, gc=False):
    seat: int


class Standing(Struct, gc=False):
    """What a game and a command's result have in common."""

    seq: int
    waiting: list[Wait]
    legal: list[Command]


class Problem(Struct):
    code: str
    detail: str


class RefusedError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(f"{problem.code}: {problem.detail}")
        self.code = problem.code


class Client(Protocol):
    async def send(self, game_id: str, key: str, command: Command) -> Standing: ...

    async def echo(self, label: str) -> None:
        """A round trip that does no work."""

    async def close(self) -> None: ...


class Replies(Generic[_Reply]):
    """Those that one connection owes, by game: a game has one command under way at most."""

    def __init__(self) -> None:
        self._owed: dict[str, asyncio.Future[_Reply]] = {}
        self._failure: Exception | None = None

    def expect(self, game_id: str) -> asyncio.Future[_Reply]:
        if self._failure:
            raise self._failure
        self._owed[game_id] = reply = asyncio.get_running_loop().create_future()
        return reply

    def give(self, game_id: str, reply: _Reply) -> None:
        if (owed := self._owed.pop(game_id, None)) and not owed.done():
            owed.set_result(reply)

    def fail(self, failure: Exception) -> None:
        self._failure = failure
        for owed in self._owed.values():
            if not owed.done():
                owed.set_exception(failure)
