"""Runs a bot's strategy, and falls back on a safe move where it fails, so that no game is held up."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Protocol

from prometheus_client import Counter

from landlord import v1
from landlord.runtime.logs import log
from landlord.strategy import Bot
from landlord.v1.bus import CuedMove

_MAX_CACHED_GAMES = 10_000
# More than it takes to build up the whole board. A strategy that needs more is going round in circles.
_MOVES_PER_WAIT = 150

# The best first. One of them is legal whenever a bot has to move.
_ANSWERS = (v1.ClaimRent, v1.Reject, v1.Vote)
_MOVES = (v1.ClaimRent, v1.Roll, v1.Decline, v1.Pass, v1.Choose, v1.EndTurn, v1.DeclareBankruptcy, v1.Mortgage, v1.Sell)

_FALLBACKS = Counter("landlord_bot_fallbacks_total", "Safe moves made in place of a strategy's.", ["cause"])


class BotFactory(Protocol):
    """Makes a bot of a given level, as `computer_player` does."""

    def __call__(self, level: v1.BotLevel, /, *, standing_in: bool = ...) -> Bot:
        """Return a new bot. One that is `standing_in` plays for an absent person."""


@dataclass(slots=True)
class _GameBots:
    """The cached state of one game's bots, such as the offers that they have made. It may be lost at any time."""

    bots: dict[int, Bot] = field(default_factory=dict)
    last_wait: int = 0
    moves_at_wait: int = 0


class BotRunner:
    """Chooses bots' moves, and keeps the bots of the most recently played games."""

    def __init__(self, make_bot: BotFactory) -> None:
        self._make_bot = make_bot
        self._games: OrderedDict[str, _GameBots] = OrderedDict()

    def decide(self, move: CuedMove) -> v1.Action:
        """Return the strategy's move, or a safe one if it raises, has none or takes too many moves."""
        game, state = move.game, self._bots_of(move.game)
        state.moves_at_wait += 1
        if state.moves_at_wait > _MOVES_PER_WAIT:
            return self.fall_back(move, "dithered")
        try:
            if move.seat not in state.bots:
                level = game.seats[move.seat].bot
                state.bots[move.seat] = self._make_bot(level or v1.BotLevel.NORMAL, standing_in=level is None)
            action = state.bots[move.seat].act(game, move.seat)
        except Exception as error:
            log.error("a strategy failed", game=game.id, seat=move.seat, seq=game.seq, exc_info=error)
            return self.fall_back(move, "raised")
        # Silence declines a question. So does a roll, which must wait for a cue of its own, since a claim may be open.
        if isinstance(action, v1.Roll | None) and isinstance(answer := _safe_move(move), _ANSWERS):
            return answer
        return action or self.fall_back(move, "silent")

    def fall_back(self, move: CuedMove, cause: str) -> v1.Action:
        """Return a safe legal move, and count why it was needed."""
        _FALLBACKS.labels(cause).inc()
        return _safe_move(move)

    def forget(self, game_id: str) -> None:
        """Drop a finished game's bots."""
        self._games.pop(game_id, None)

    def _bots_of(self, game: v1.Game) -> _GameBots:
        state = self._games.setdefault(game.id, _GameBots())
        self._games.move_to_end(game.id)
        if len(self._games) > _MAX_CACHED_GAMES:
            self._games.popitem(last=False)
        if (last_wait := max(wait.id for wait in game.waiting)) > state.last_wait:
            state.last_wait, state.moves_at_wait = last_wait, 0
        return state


def _safe_move(move: CuedMove) -> v1.Action:
    game = move.game
    kinds = _MOVES if any(wait.seat == move.seat for wait in game.waiting) else _ANSWERS
    action = next(command.action for kind in kinds for command in game.legal if isinstance(command.action, kind))
    if isinstance(action, v1.Vote):
        # Anyone may leave, but a game is not given up by default.
        (poll,) = (poll for poll in game.polls if poll.id == action.poll)
        return v1.Vote(approve=poll.topic is v1.PollTopic.LEAVE, poll=poll.id)
    return action
