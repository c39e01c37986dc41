"""Asking a strategy for a move, and making a safe one where it fails, so that no table is held up."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Protocol

from prometheus_client import Counter

from landlord import v1
from landlord.runtime.logs import log
from landlord.strategy import Bot
from landlord.v1.bus import CuedMove

_REMEMBERED_GAMES = 10_000
# More than it takes to build up the whole board. A strategy that needs more is going round in circles.
_MOVES_PER_WAIT = 150

# The best first. One of them is legal whenever a computer has to move.
_ANSWERS = (v1.ClaimRent, v1.Reject, v1.Vote)
_MOVES = (v1.ClaimRent, v1.Roll, v1.Decline, v1.Pass, v1.Choose, v1.EndTurn, v1.DeclareBankruptcy, v1.Mortgage, v1.Sell)

_FALLBACKS = Counter("landlord_bot_fallbacks_total", "Safe moves made in place of a strategy's.", ["cause"])


class BotFactory(Protocol):
    def __call__(self, level: v1.BotLevel, /, *, standing_in: bool = ...) -> Bot: ...


@dataclass(slots=True)
class _Memory:
    """What the computers of one game remember, such as the offers that they have made. It may be lost at any time."""

    bots: dict[int, Bot] = field(default_factory=dict)
    last_wait: int = 0
    moves_at_wait: int = 0


class BotRunner:
    def __init__(self, make_bot: BotFactory) -> None:
        self._make_bot = make_bot
        self._memories: OrderedDict[str, _Memory] = OrderedDict()

    def decide(self, move: CuedMove) -> v1.Action:
        game, memory = move.game, self._recall(move.game)
        memory.moves_at_wait += 1
        if memory.moves_at_wait > _MOVES_PER_WAIT:
            return self.fall_back(move, "dithered")
        try:
            if move.seat not in memory.bots:
                level = game.seats[move.seat].bot
                memory.bots[move.seat] = self._make_bot(level or v1.BotLevel.NORMAL, standing_in=level is None)
            action = memory.bots[move.seat].act(game, move.seat)
        except Exception as error:
            log.error("a strategy failed", game=game.id, seat=move.seat, seq=game.seq, exc_info=error)
            return self.fall_back(move, "raised")
        # Silence declines a question. So does a roll, which must wait for a cue of its own, since a claim may be open.
        if isinstance(action, v1.Roll | None) and isinstance(answer := _safe_move(move), _ANSWERS):
            return answer
        return action or self.fall_back(move, "silent")

    def fall_back(self, move: CuedMove, cause: str) -> v1.Action:
        _FALLBACKS.labels(cause).inc()
        return _safe_move(move)

    def forget(self, game_id: str) -> None:
        self._memories.pop(game_id, None)

    def _recall(self, game: v1.Game) -> _Memory:
        memory = self._memories.setdefault(game.id, _Memory())
        self._memories.move_to_end(game.id)
        if len(self._memories) > _REMEMBERED_GAMES:
            self._memories.popitem(last=False)
        if (last_wait := max(wait.id for wait in game.waiting)) > memory.last_wait:
            memory.last_wait, memory.moves_at_wait = last_wait, 0
        return memory


def _safe_move(move: CuedMove) -> v1.Action:
    game = move.game
    kinds = _MOVES if any(wait.seat == move.seat for wait in game.waiting) else _ANSWERS
    action = next(command.action for kind in kinds for command in game.legal if isinstance(command.action, kind))
    if isinstance(action, v1.Vote):
        # Anyone may leave, but a game is not given up by default.
        (poll,) = (poll for poll in game.polls if poll.id == action.poll)
        return v1.Vote(approve=poll.topic is v1.PollTopic.LEAVE, poll=poll.id)
    return action
