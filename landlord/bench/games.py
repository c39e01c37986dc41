"""Classic games of four seats, each played by one guest who takes every seat."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Literal, TypeVar

import msgspec

from .clients.http import Address, Rest
from .clients.messages import Action, Client, RefusedError, Standing
from .clients.websocket import Socket

Transport = Literal["socket", "rest", "grpc"]
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# The first of these that is legal is sent.
_PREFERENCE = ("build", "buy", "roll", "end_turn", "decline", "pass", "sell", "mortgage", "declare_bankruptcy")
_RANKS = {kind: rank for rank, kind in enumerate(_PREFERENCE)}
_SEATS = [{"name": name} for name in ("North", "East", "South", "West")]
# Deadlines are stored and swept as ever, but none runs out while the other games are being made.
_RULES = {"roll_clock_s": 3600, "decide_clock_s": 3600, "bid_clock_s": 3600}
# With this much cash, and no houses to raise the rents, nobody goes bankrupt.
_ENDLESS = {**_RULES, "starting_cash": 100_000}
_AT_ONCE = 32
_ATTEMPTS = 10
_TIDYING_S = 60


class _Started(Standing):
    id: str


class _Guest(msgspec.Struct):
    token: str


class Game:
    def __init__(self, rest: Rest, wire: Client) -> None:
        self.id = ""
        self.rest = rest
        self._wire = wire
        self.moved_at_s = time.perf_counter()
        self._endless = False
        self._standing = Standing(0, [], [])

    @property
    def seq(self) -> int:
        return self._standing.seq

    @property
    def is_over(self) -> bool:
        return not self._standing.waiting

    async def start(self, *, endless: bool = False) -> None:
        """A new game, in place of any that has been played here."""
        await self.end()
        self._endless = endless
        body = await _insist(self.rest, "/v1/games", {"seats": _SEATS, "rules": _ENDLESS if endless else _RULES})
        self._standing = started = msgspec.json.decode(body, type=_Started)
        self.id = started.id

    async def move(self) -> None:
        seat = self._standing.waiting[0].seat
        shunned = "build" if self._endless else None
        commands = (each for each in self._standing.legal if each.seat == seat and each.action.type != shunned)
        command = min(commands, key=lambda each: _RANKS.get(each.action.type, len(_RANKS)))
        self._standing = await self._wire.send(self.id, str(self.seq), command)
        self.moved_at_s = time.perf_counter()

    async def refresh(self) -> None:
        self._standing = msgspec.json.decode(await self.rest.get(f"/v1/games/{self.id}"), type=Standing)

    async def end(self) -> None:
        if not self.is_over:
            body = await _insist(self.rest, f"/v1/games/{self.id}/commands", {"action": Action("end_game")})
            self._standing = msgspec.json.decode(body, type=Standing)


async def open_wire(transport: Transport, address: Address, token: str | None = None) -> Client:
    if transport == "grpc":
        from .clients.grpc import Rpc

        return Rpc(address, token)
    return await Socket.open(address, token) if transport == "socket" else Rest(address, token)


@asynccontextmanager
async def seated(
    gateways: Sequence[Address], count: int, guests: int, transport: Transport = "socket", rpc: Address | None = None
) -> AsyncIterator[list[Game]]:
    """Games shared out among guests, who have a wire each. They are ended afterward, or their clocks would play on."""
    async with AsyncExitStack() as stack:
        clients = []
        for number in range(min(guests, count)):
            gateway = gateways[number % len(gateways)]
            stack.push_async_callback((stranger := Rest(gateway)).close)
            token = msgspec.json.decode(
                await _insist(stranger, "/v1/players", {"name": "Benchmark"}), type=_Guest
            ).token
            stack.push_async_callback((rest := Rest(gateway, token)).close)
            wire = await open_wire(transport, rpc or gateway, token)
            stack.push_async_callback(wire.close)
            clients.append((rest, wire))
        games = [Game(*clients[number % len(clients)]) for number in range(count)]
        stack.push_async_callback(_tidy_up, games)
        await for_each(games, Game.start)
        yield games


async def for_each(items: Iterable[_Item], work: Callable[[_Item], Awaitable[_Result]]) -> list[_Result]:
    """A few at a time, so that setting a scenario up overloads nothing. The results are in no order."""
    queue, results = iter(items), []

    async def work_through() -> None:
        for item in queue:
            results.append(await work(item))

    async with asyncio.TaskGroup() as workers:
        for _ in range(_AT_ONCE):
            workers.create_task(work_through())
    return results


async def _insist(rest: Rest, path: str, fields: object) -> bytes:
    """For what is not measured, and should not fail a scenario over a passing refusal."""
    key = str(uuid.uuid4())
    for _ in range(_ATTEMPTS - 1):
        try:
            return await rest.post(path, fields, key)
        except RefusedError as refusal:
            if refusal.code not in ("unavailable", "expired", "overloaded"):
                raise
        await asyncio.sleep(1)
    return await rest.post(path, fields, key)


async def _tidy_up(games: list[Game]) -> None:
    async def end(game: Game) -> None:
        with suppress(RefusedError, OSError):
            await game.end()

    with suppress(TimeoutError):
        async with asyncio.timeout(_TIDYING_S):
            await for_each(games, end)
