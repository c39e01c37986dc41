"""One client's view of one game. Moves come whole over NATS, and the board is asked only for what is missed."""

from collections import deque
from collections.abc import Callable

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.v1.bus import GameRequest, ReadRequest

from ..auth.authentication import Caller
from .ordered import OrderedStream
from .updates import EncodedUpdate, MoveUpdate, game_update


class GameStream(OrderedStream):
    def __init__(
        self, bus: Bus, game_id: str, caller: Caller, on_close: Callable[[OrderedStream], None], max_behind: int
    ) -> None:
        super().__init__(bus, game_id, caller, on_close)
        self.game_id = game_id
        self._max_behind = max_behind
        self._announced: deque[MoveUpdate] = deque()

    async def start(self, after: int | None) -> None:
        if after is None:
            request = v1.GetGameRequest(game_id=self.game_id)
            game = await self._bus.call(operations.GET_GAME, request, player=self.caller.player)
            self._read.append(game_update(v1.Snapshot(game=game)))
            return
        log = await self._bus.call(operations.GET_SIGHT, GameRequest(game_id=self.game_id))
        if after > log.seq:
            raise errors.NO_SUCH_EVENT_TO_RESUME(after=after, seq=log.seq)
        self._sent_seq = after
        self.is_over = log.finished and after == log.seq
        self.hear_seq(log.seq)

    def hear_move(self, move: MoveUpdate) -> None:
        if len(self._announced) >= self._max_behind:
            self.cut_short(errors.TOO_SLOW_BEHIND(max_behind=self._max_behind))
        if self._problem is None:
            self._announced.append(move)
            self.hear_seq(move.seq)

    def cut_short(self, problem: ProblemError) -> None:
        self._announced.clear()
        super().cut_short(problem)

    def _heartbeat(self) -> EncodedUpdate:
        return game_update(v1.Heartbeat(game_id=self.game_id, seq=self._sent_seq))

    def _next_in_hand(self) -> EncodedUpdate | None:
        if self._read:
            return self._read.popleft()
        while self._announced:
            # Any other has been sent already or lies beyond a gap, and then it will be read with the gap.
            if (move := self._announced.popleft()).after == self._sent_seq:
                return move.encoded_for(self.caller.player)
        return None

    async def _read_on(self) -> None:
        request = ReadRequest(game_id=self.game_id, after=self._sent_seq)
        page = await self._bus.call(operations.READ_FRAMES, request, player=self.caller.player)
        if not page.frames:
            # Only a database that was put back to an earlier day has less than was announced.
            self.cut_short(errors.UNAVAILABLE_LOG_SHORTER())
        self._read.extend(map(game_update, page.frames))
        self.hear_seq(page.seq)
