"""Tables of four guests, each on a socket of their own, who act on the frames that they are sent."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

import msgspec

from .clients.http import Address, Rest
from .clients.messages import Problem, RefusedError
from .clients.seat import SeatSocket, Update
from .games import LONG_CLOCKS, TRANSIENT, end_game, for_each, new_guest, post_with_retries
from .habits import Plain
from .loads import LoadStats

SEATS = 4
_PAUSE_AFTER_REFUSAL_S = 0.1


class _Room(msgspec.Struct):
    id: str
    game_id: str | None = None


class Table:
    """One game in a closed loop: whoever is to act does so as soon as their own frame says so."""

    def __init__(self, people: Plain) -> None:
        self.people = people
        self.is_over = False
        self._seq = 0
        self._seat_to_act: int | None = None
        self._cue: tuple[SeatSocket, Update] | None = None
        self._sent_at_s: deque[float] = deque()
        self._heard: dict[int, int] = {}
        """How many of the seats have had each frame that is under way."""
        self._stats = LoadStats()
        self._goes_on: Callable[[], bool] = lambda: False
        self._rested: asyncio.Future[None] | None = None

    async def play_to_round(self, number: int) -> None:
        """Play until a round has begun. Raises `RefusedError`."""
        await self._play(lambda: self.people.round < number, LoadStats())

    async def play_moves(self, count: int, stats: LoadStats) -> None:
        """Make some moves, timing each until the last seat has its frame. Raises `RefusedError`."""
        left = iter(range(count, 0, -1))
        await self._play(lambda: next(left, 0) > 0, stats)

    def on_frame(self, socket: SeatSocket, frame: Update) -> None:
        """Take one seat's copy of a frame."""
        if frame.seq > self._seq:
            assert frame.changes
            self._seq = frame.seq
            self.people.see(frame.changes)
            self._seat_to_act = self.people.next_seat(frame)
            self.is_over = self._seat_to_act is None
        self._heard[frame.seq] = heard = self._heard.get(frame.seq, 0) + 1
        if heard == SEATS:
            del self._heard[frame.seq]
            if self._sent_at_s:
                self._stats.latencies_s.append(time.perf_counter() - self._sent_at_s.popleft())
        if socket.seat == self._seat_to_act and frame.seq == self._seq:
            self._cue = socket, frame
            self._act()
        if self._rested and not self._sent_at_s and not self._rested.done():
            self._rested.set_result(None)

    def on_problem(self, socket: SeatSocket, problem: Problem) -> None:
        """Count a refusal, and send the command again if that may help."""
        self._stats.failures[problem.code] += 1
        if problem.code in TRANSIENT:
            asyncio.get_running_loop().call_later(_PAUSE_AFTER_REFUSAL_S, socket.play_again)
        elif self._rested and not self._rested.done():
            self._rested.set_exception(RefusedError(problem))

    async def _play(self, goes_on: Callable[[], bool], stats: LoadStats) -> None:
        self._goes_on, self._stats = goes_on, stats
        self._act()
        if self._sent_at_s:
            self._rested = asyncio.get_running_loop().create_future()
            await self._rested

    def _act(self) -> None:
        if self._cue and self._goes_on():
            (socket, frame), self._cue = self._cue, None
            self._sent_at_s.append(time.perf_counter())
            socket.play(self.people.choose(socket.seat, frame.legal), frame.seq)


@asynccontextmanager
async def seated_tables(
    gateways: Sequence[Address], people: Sequence[Plain], lang: str | None = None
) -> AsyncIterator[list[Table]]:
    """Start a game from a room for each table's people, and subscribe them all. The games are ended afterward."""
    async with AsyncExitStack() as stack:

        async def seat(number: int) -> Table:
            table, gateway = Table(people[number]), gateways[number % len(gateways)]
            tokens = [await new_guest(gateway) for _ in range(SEATS)]
            game_id = await start_from_room(gateway, tokens)
            for token in tokens:
                socket = await SeatSocket.follow(gateway, token, game_id, table.on_frame, table.on_problem, lang)
                stack.callback(socket.transport.abort)
            hosts.append((gateway, tokens[0], game_id))
            return table

        hosts: list[tuple[Address, str, str]] = []
        stack.push_async_callback(for_each, hosts, lambda host: end_game(*host))
        yield await for_each(range(len(people)), seat)


async def start_from_room(gateway: Address, tokens: Sequence[str]) -> str:
    """Seat guests in the first one's room, start its game, and return the game's id."""

    async def post(token: str, path: str, fields: object) -> _Room:
        async with Rest(gateway, token) as rest:
            return msgspec.json.decode(await post_with_retries(rest, path, fields), type=_Room)

    room = await post(tokens[0], "/v1/rooms", {"rules": LONG_CLOCKS})
    for token in tokens[1:]:
        await post(token, f"/v1/rooms/{room.id}/join", {})
        await post(token, f"/v1/rooms/{room.id}/ready", {})
    room = await post(tokens[0], f"/v1/rooms/{room.id}/start", {})
    assert room.game_id
    return room.game_id
