"""The worker that plays a game for as long as its bots have to move."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta

from prometheus_client import Counter, Gauge

from landlord import rules, v1
from landlord.errors import ProblemError
from landlord.runtime import logs, operations
from landlord.runtime.bus.partitioning import partition_of
from landlord.runtime.clock import clock
from landlord.runtime.logs import log
from landlord.runtime.problems import is_outage
from landlord.runtime.service import Service
from landlord.v1 import bus

from .runner import BotRunner

# Bots move without pause, so their concurrency is limited: a person's move queues behind no more calls than these.
_MOVES_AT_ONCE_WITH_PEOPLE = 16
_MOVES_AT_ONCE_ALONE = 4
_REFUSED_BY_THE_RULES = (403, 409, 422)
_END_A_WAIT = (v1.Roll, v1.Buy, v1.Decline, v1.Choose, v1.EndTurn)

_MOVES = Counter("landlord_bot_moves_total", "Moves made by computer players.")
_GAMES = Gauge("landlord_bot_games", "Games in which this replica has a move to make.")


class BotWorker:
    """Runs a task for each woken game, which reads a cue, decides, and sends the move."""

    def __init__(self, service: Service, runner: BotRunner, pause: timedelta) -> None:
        self._service = service
        self._bus = service.bus
        self._runner = runner
        self._pause = pause
        self._with_people = asyncio.Semaphore(_MOVES_AT_ONCE_WITH_PEOPLE)
        self._alone = asyncio.Semaphore(_MOVES_AT_ONCE_ALONE)
        self._woken: asyncio.Queue[str] = asyncio.Queue()
        # Each game in play here, and whether it has been woken again since it was last read.
        self._wake_ups: dict[str, asyncio.Event] = {}
        _GAMES.set_function(lambda: len(self._wake_ups))

    def wake(self, game_id: str) -> None:
        """Queue a game, or have its running task read the game again."""
        if game_id not in self._wake_ups:
            self._wake_ups[game_id] = asyncio.Event()
            self._woken.put_nowait(game_id)
        self._wake_ups[game_id].set()

    async def play_woken_games(self) -> None:
        """Play until the replica stops. A move that is cut short stays due, and another replica makes it."""
        async with asyncio.TaskGroup() as games:
            while True:
                games.create_task(self._play_while_woken(await self._woken.get()))

    async def _play_while_woken(self, game_id: str) -> None:
        logs.request_id.set(logs.new_request_id())
        wake_up = self._wake_ups[game_id]
        try:
            while wake_up.is_set():
                wake_up.clear()
                await self._play(game_id, wake_up)
        except Exception as error:
            if is_outage(error):
                log.warning("a computer's move must wait", game=game_id, error=str(error))
            else:
                log.error("a computer's move failed", game=game_id, exc_info=error)
        finally:
            del self._wake_ups[game_id]

    async def _play(self, game_id: str, wake_up: asyncio.Event) -> None:
        async with self._with_people:
            reply = await self._read(game_id)
        while (move := reply.move) and self._is_mine(game_id):
            has_people = any(not (seat.bot or seat.out or seat.absent) for seat in move.game.seats)
            if await _is_woken_before(wake_up, move.at + self._pause if has_people else move.at):
                return
            async with self._with_people if has_people else self._alone:
                reply = await self._make_or_set_aside(move)
        if reply.finished:
            self._runner.forget(game_id)

    def _is_mine(self, game_id: str) -> bool:
        """Whether this replica is running and owns the game.

        A game of bots alone never pauses, so it must be let go when this replica stops or its partitions change.
        """
        return self._service.ready and partition_of(game_id) in self._bus.share()

    async def _make_or_set_aside(self, move: bus.CuedMove) -> bus.CueReply:
        """Make a move, or set the game aside if not even the safe one can be made.

        Otherwise the board service's sweep would bring the game back each second.
        """
        try:
            return await self._make(move)
        except Exception as error:
            if not isinstance(error, ProblemError) or error.status in _REFUSED_BY_THE_RULES:
                fault = bus.SetAsideRequest(game_id=move.game.id, seq=move.game.seq, cause=repr(error))
                await self._bus.call(operations.SET_ASIDE, fault)
            raise

    async def _make(self, move: bus.CuedMove) -> bus.CueReply:
        action = self._runner.decide(move)
        try:
            return await self._send(move, action)
        except ProblemError as problem:
            if is_outage(problem):
                raise
            reply = await self._read(move.game.id)
            if reply.move is None:
                return reply
            if reply.move.game.seq != move.game.seq:
                is_still_due = isinstance(action, _END_A_WAIT) and reply.move.at == move.at
                return await self._resend(move, action) if is_still_due else reply
            log.warning("a computer's move was refused", game=move.game.id, action=repr(action), code=problem.code)
        return await self._send(move, self._runner.fall_back(move, "refused"))

    async def _resend(self, move: bus.CuedMove, action: v1.Action) -> bus.CueReply:
        """Send an overtaken move again, tied to its wait, which other seats' offers and polls leave as it is."""
        game, player = move.game, rules.computer_id(move.seat)
        command = v1.SendCommandRequest(game_id=game.id, seat=move.seat, action=action, wait=game.waiting[0].id)
        try:
            reply = await self._bus.call(operations.ANSWER_CUE, command, player=player, skip_fence=True)
        except ProblemError as problem:
            if is_outage(problem):
                raise
            return await self._read(game.id)
        _MOVES.inc()
        return reply

    async def _send(self, move: bus.CuedMove, action: v1.Action) -> bus.CueReply:
        game, player = move.game, rules.computer_id(move.seat)
        command = v1.SendCommandRequest(game_id=game.id, seat=move.seat, action=action, expected_seq=game.seq)
        # The game is read again after a refusal, and `expected_seq` lets only one move be made from this view.
        if rules.is_market(action):
            await self._bus.call(operations.SEND_MARKET_COMMAND, command, player=player, skip_fence=True)
            reply = await self._read(game.id)
        else:
            reply = await self._bus.call(operations.ANSWER_CUE, command, player=player, skip_fence=True)
        _MOVES.inc()
        return reply

    async def _read(self, game_id: str) -> bus.CueReply:
        return await self._bus.call(operations.READ_CUE, bus.GameRequest(game_id=game_id))


async def _is_woken_before(wake_up: asyncio.Event, moment: datetime) -> bool:
    """Wait until a moment, and return True if the game is woken first."""
    if (left_s := (moment - clock.now()).total_seconds()) <= 0:
        return False
    with suppress(TimeoutError):
        async with asyncio.timeout(left_s):
            await wake_up.wait()
    return wake_up.is_set()
