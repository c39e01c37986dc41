"""One person's socket, subscribed to their game. It calls back for each frame, with no task or future between."""

import asyncio
from collections.abc import Callable
from typing import Self

import msgspec
from msgspec import Struct
from websockets.frames import Opcode

from .http import Address
from .messages import Problem, RefusedError, Wait
from .websocket import Socket


class Bundle(Struct, omit_defaults=True, gc=False):
    """One side of an offer."""

    cash: int = 0
    deeds: list[int] = []


class Move(Struct, omit_defaults=True, gc=False):
    """An action, with the fields that the benchmark's players use."""

    type: str
    square: int | None = None
    amount: int | None = None
    offer: int | None = None
    to: int | None = None
    give: Bundle | None = None
    take: Bundle | None = None


class Legal(Struct, gc=False):
    """A command that a seat may send."""

    action: Move
    cost: int


class Seat(Struct, gc=False):
    """A seat's cash, and whether it is out."""

    seat: int
    cash: int
    out: bool


class Deed(Struct, gc=False):
    """A deed's owner and state."""

    square: int
    owner: int | None
    buildings: int
    mortgaged: bool


class Offer(Struct, gc=False):
    """An open offer, and the seat that must answer it."""

    id: int
    to: int


class Changes(Struct, gc=False):
    """What a move changed. A snapshot has the same fields, for the whole game."""

    round: int
    yours: list[int]
    seats: list[Seat]
    deeds: list[Deed]
    offers: list[Offer]


class _Game(Changes):
    seq: int
    waiting: list[Wait]
    legal: list[Legal]


class _Result(Struct, gc=False):
    seq: int


class Update(Struct, gc=False):
    """Any message of the socket. A snapshot is passed on as a frame."""

    type: str
    seq: int = 0
    waiting: list[Wait] = []
    legal: list[Legal] = []
    changes: Changes | None = None
    game: _Game | None = None
    result: _Result | None = None
    problem: Problem | None = None


class _Command(Struct, tag="command", gc=False):
    game_id: str
    request_id: str
    seat: int
    action: Move


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Update).decode


class SeatSocket(Socket):
    """Follows one game for the person at one of its seats, and sends their commands."""

    game_id: str
    seat: int
    on_frame: Callable[["SeatSocket", Update], None]
    on_problem: Callable[["SeatSocket", Problem], None]
    on_result: Callable[[int], None] | None = None

    def __init__(self) -> None:
        super().__init__()
        self._snapshot: asyncio.Future[Update] = asyncio.get_running_loop().create_future()
        self._last_command = b""

    @classmethod
    async def follow(
        cls,
        address: Address,
        token: str | None,
        game_id: str,
        on_frame: Callable[["SeatSocket", Update], None],
        on_problem: Callable[["SeatSocket", Problem], None],
        lang: str | None = None,
    ) -> Self:
        """Connect, subscribe, and wait until the snapshot has been passed on. Raises `RefusedError`."""
        socket = await cls.open(address, token, lang)
        socket.game_id, socket.on_frame, socket.on_problem = game_id, on_frame, on_problem
        socket._write(Opcode.TEXT, _encode({"type": "subscribe", "game_id": game_id}))
        if problem := (await socket._snapshot).problem:
            await socket.close()
            raise RefusedError(problem)
        return socket

    def play(self, move: Move, seq: int) -> None:
        """Send a command, under a key made from the `seq` that it answers."""
        self._last_command = _encode(_Command(self.game_id, str(seq), self.seat, move))
        self.play_again()

    def play_again(self) -> None:
        """Send the last command, under the same key."""
        self._write(Opcode.TEXT, self._last_command)

    def _on_message(self, message: bytes) -> None:
        update = _decode(message)
        if update.type == "frame":
            self.on_frame(self, update)
        elif update.result and self.on_result:
            self.on_result(update.result.seq)
        elif game := update.game:
            self.seat = game.yours[0]
            self.on_frame(self, Update("frame", game.seq, game.waiting, game.legal, game))
            self._snapshot.set_result(update)
        elif update.problem and self._snapshot.done():
            self.on_problem(self, update.problem)
        elif update.problem:
            self._snapshot.set_result(update)
