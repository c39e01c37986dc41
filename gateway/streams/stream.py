"""One client's view of one game: every event once and in order, whatever NATS loses or repeats."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Self

from landlord import v1
from landlord.runtime.bus import Bus
from landlord.runtime.operations import Board
from landlord.runtime.problems import ProblemError, is_outage
from landlord.v1.bus import GameRequest, ReadRequest

from ..callers import Caller
from ..limits import MAX_MOVES_BEHIND
from .parcels import Move, Parcel

_PAUSE_IN_OUTAGE_S = 0.5


class Stream:
    """Iterate inside `with`. It stops after the game's last frame, or raises the problem that has cut it short."""

    def __init__(self, bus: Bus, game_id: str, caller: Caller, on_close: Callable[["Stream"], None]) -> None:
        self.game_id = game_id
        self.caller = caller
        self.is_over = False
        self._bus = bus
        self._on_close = on_close
        self._sent_seq = 0
        self._heard_seq = 0
        self._announced: deque[Move] = deque()
        self._read: deque[Parcel] = deque()
        self._problem: ProblemError | None = None
        self._was_idle = True
        self._owes_heartbeat = False
        self._news = asyncio.Event()

    async def start(self, after: int | None) -> None:
        """Call this once the game's announcements are being heard, so that no move falls between the two."""
        if after is None:
            request = v1.GetGameRequest(game_id=self.game_id)
            game = await self._bus.call(Board.GET_GAME, request, player=self.caller.player)
            self._read.append(Parcel(v1.Snapshot(game=game)))
            return
        log = await self._bus.call(Board.GET_SIGHT, GameRequest(game_id=self.game_id))
        if after > log.seq:
            raise ProblemError(422, "no_such_event", f"Cannot resume after event {after}: the game is at {log.seq}.")
        self._sent_seq = after
        self.is_over = log.finished and after == log.seq
        self.hear_seq(log.seq)

    def hear_move(self, move: Move) -> None:
        if len(self._announced) >= MAX_MOVES_BEHIND:
            detail = f"The client is over {MAX_MOVES_BEHIND} moves behind. Resume after the last event that it has."
            self.cut_short(ProblemError(429, "too_slow", detail))
        if self._problem is None:
            self._announced.append(move)
            self.hear_seq(move.seq)

    def hear_seq(self, seq: int) -> None:
        self._heard_seq = max(self._heard_seq, seq)
        self._news.set()

    def beat(self) -> None:
        self._owes_heartbeat, self._was_idle = self._was_idle, True
        self._news.set()

    def cut_short(self, problem: ProblemError) -> None:
        """What was waiting is let go now, since a client that has stopped reading may never take the problem."""
        self._problem = self._problem or problem
        self._announced.clear()
        self._read.clear()
        self._news.set()

    def close(self) -> None:
        """Stop hearing the game. Whoever is iterating comes to an end."""
        self.is_over = True
        self._news.set()
        self._on_close(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Parcel:
        while not self.is_over:
            if self._problem:
                raise self._problem
            if parcel := self._next_in_hand():
                self._sent_seq, self.is_over = parcel.seq, parcel.is_last
                # The opening snapshot is no sign of play, and must not put off the first heartbeat.
                self._was_idle, self._owes_heartbeat = isinstance(parcel.update, v1.Snapshot), False
                return parcel
            if self._owes_heartbeat:
                self._owes_heartbeat = False
                return Parcel(v1.Heartbeat(game_id=self.game_id, seq=self._sent_seq))
            if self._heard_seq > self._sent_seq:
                await self._fill_gap()
            else:
                self._news.clear()
                await self._news.wait()
        raise StopAsyncIteration

    def _next_in_hand(self) -> Parcel | None:
        if self._read:
            return self._read.popleft()
        while self._announced:
            # Any other has been sent already or lies beyond a gap, and then it will be read with the gap.
            if (move := self._announced.popleft()).after == self._sent_seq:
                return move.parcel_for(self.caller.player)
        return None

    async def _fill_gap(self) -> None:
        request = ReadRequest(game_id=self.game_id, after=self._sent_seq)
        try:
            page = await self._bus.call(Board.READ_FRAMES, request, player=self.caller.player)
        except ProblemError as problem:
            if not is_outage(problem):
                raise
            await asyncio.sleep(_PAUSE_IN_OUTAGE_S)
            return
        if not page.frames:
            # Only a database that was put back to an earlier day has less than was announced.
            raise ProblemError(503, "unavailable", "The game's log is shorter than it was. Open a new stream.")
        self._read.extend(map(Parcel, page.frames))
        self.hear_seq(page.seq)
