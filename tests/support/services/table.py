"""A game that a test plays over the bus. Ada hosts it, and has seat 0."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable
from typing import Any, Self, TypeVar

import pytest

from landlord import rules, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.messages import Call, Operation, Reply, Request, encode
from landlord.runtime.command_routing import operation_for
from landlord.runtime.ids import new_id
from landlord.runtime.service import Service
from landlord.v1 import bus
from tests.support.clients import NO_CLOCKS

from .system import System

ADA, BOB, CY = PLAYERS = ("ada", "bob", "cy")
BANKER = "banker"

_Event = TypeVar("_Event")
_PLAIN_PLAY = (v1.Choose, v1.Buy, v1.Decline, v1.Pass, v1.Roll, v1.EndTurn, v1.DeclareBankruptcy)


class Table:
    def __init__(self, system: System, request: bus.StartGameRequest, at_start: v1.Game) -> None:
        self.system = system
        self.request = request
        self.id = request.game_id
        self.at_start = at_start

    @classmethod
    async def open(
        cls, system: System, setup: v1.Setup | None = None, banker: str | None = None, **options: Any
    ) -> Self:
        """Unless the test says otherwise there are no clocks, and Ada's first roll takes her to Baltic Avenue."""
        wanted = v1.CreateGameRequest(
            seats=[v1.SeatRequest(name=player.title(), player=player) for player in PLAYERS],
            rules=v1.RuleChanges(**NO_CLOCKS | options),
            setup=setup or v1.Setup(dice=[1, 2]),
            banker=banker,
        )
        request = bus.StartGameRequest(game_id=new_id(), table=rules.arrange(wanted, ADA))
        return cls(system, request, await system.bus.call(operations.START_GAME, request, player=ADA))

    def command(self, action: v1.Action, **fields: Any) -> v1.SendCommandRequest:
        return v1.SendCommandRequest(game_id=self.id, action=action, **fields)

    async def send(
        self, player: str, action: v1.Action, key: str | None = None, via: Service | None = None, **fields: Any
    ) -> v1.CommandResult:
        command = self.command(action, **fields)
        return await self.call(operation_for(command), command, player, key or new_id(), via)

    async def game(self, player: str | None = None, at: int | None = None, via: Service | None = None) -> v1.Game:
        return await self.call(operations.GET_GAME, v1.GetGameRequest(game_id=self.id, at=at), player, via=via)

    async def call(
        self,
        operation: Operation[Request, Reply],
        body: Request,
        player: str | None = None,
        key: str | None = None,
        via: Service | None = None,
        expires_in_s: float = 30,
    ) -> Reply:
        """`via` names the replica to ask, as a caller would that disagrees with the others about the routing."""
        if via is None:
            return await self.system.bus.call(operation, body, player=player, key=key)
        call = encode(Call(body, player, key, "test", time.time() + expires_in_s))
        reply = await self.system.bus.connection.request(operation.subject(via.bus.replica), call, 30)
        answer = operation.response_decoder.decode(reply)
        if answer.problem:
            raise ProblemError.from_problem(answer.problem)
        return answer.body

    async def log(self, player: str | None = None) -> list[v1.Record]:
        records: list[v1.Record] = []
        while True:
            page = await self.call(
                operations.LIST_EVENTS, v1.ListEventsRequest(game_id=self.id, after=len(records)), player
            )
            records += page.events
            if len(records) == page.seq:
                return records

    async def frames(self, player: str | None, after: int) -> list[v1.Frame]:
        frames: list[v1.Frame] = []
        while True:
            page = await self.call(operations.READ_FRAMES, bus.ReadRequest(game_id=self.id, after=after), player)
            frames += page.frames
            if not frames or (after := frames[-1].seq) == page.seq:
                return frames

    async def events(self, kind: type[_Event]) -> list[_Event]:
        return [record.event for record in await self.log() if isinstance(record.event, kind)]

    async def wait_for(self, kind: type, count: int = 1) -> v1.Record:
        """The record of the first event of a kind, or of a later one, once there is one."""
        async with asyncio.timeout(30):
            while len(found := [record for record in await self.log() if isinstance(record.event, kind)]) < count:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return found[count - 1]

    async def play(self, moves: int) -> AsyncIterator[tuple[str, v1.CommandResult]]:
        """Plain moves, each with its player. The game must be rich enough to last."""
        whim, waiting = random.Random(0), (await self.game()).waiting
        for _ in range(moves):
            player = PLAYERS[waiting[0].seat]
            actions = [entry.action for entry in (await self.game(player)).legal]
            result = await self.send(player, whim.choice([each for each in actions if isinstance(each, _PLAIN_PLAY)]))
            waiting = result.waiting
            yield player, result

    async def open_auction(self) -> v1.CommandResult:
        await self.send(ADA, v1.Roll())
        return await self.send(ADA, v1.Decline())


def owning(*owners: tuple[int, int], dice: tuple[int, ...] = (1, 2)) -> v1.Setup:
    """Each pair is a square and the seat that owns it."""
    return v1.Setup(deeds=[v1.DeedSetup(square=square, owner=seat) for square, seat in owners], dice=list(dice))


async def refusal(call: Awaitable[object]) -> tuple[int, str]:
    with pytest.raises(ProblemError) as raised:
        await call
    return raised.value.status, raised.value.code
