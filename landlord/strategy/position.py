"""Look-ahead for bots: a game to try moves on, made from a seat's view and so without any secret."""

from copy import copy
from datetime import UTC, datetime
from types import UnionType
from typing import Self, TypeVar

import msgspec

from landlord import rules, v1
from landlord.rules.engine.snapshots import copy_of
from landlord.rules.views.rebuild import guess, rebuild

from .in_memory import TURN, allowed_in, seats_to_ask
from .master.limits import secret_of
from .player import ComputerPlayer

_Message = TypeVar("_Message")
Seed = int | str | bytes


class Position:
    """A game in memory, in which the caller may act for every seat.

    The dice, the decks' order and sealed bids come from `seed`. Secret offers and deals that the view leaves out do not
    exist here. No clock runs, and limits on commands in a round start afresh.
    """

    def __init__(self, game: v1.Game, seed: Seed = 0) -> None:
        _expect(game, v1.Game, "a `v1.Game`, such as a bot's `act` is given or `view` returns")
        if not game.bookkeeping:
            raise ValueError("The game has no `bookkeeping`. Read it from a server of version 0.4.0 or later.")
        self._take(rebuild(_detached(game, v1.Game), _as_bytes(seed)))

    @classmethod
    def start(
        cls,
        seats: int = 4,
        rule_set: v1.Rules | str | None = None,
        board: v1.Board | str | None = None,
        *,
        seed: Seed = 0,
    ) -> Self:
        """Start a new game. A preset or a built-in board may be given by its id. Raises a `Refusal` if it cannot be."""
        _expect(rule_set, v1.Rules | str | None, "a preset's id or `v1.Rules`")
        _expect(board, v1.Board | str | None, "a built-in board's id or a `v1.Board`")
        if isinstance(board, str):
            rule_set, board = rules.resolve_rules(rule_set, v1.RuleChanges(custom_board=board)), None
        board = board and rules.complete_board(board)
        request = v1.CreateGameRequest(
            seats=[v1.SeatRequest(name=f"Seat {seat}") for seat in range(seats)],
            rules=v1.RuleChanges(custom_board=board.id) if board else None,
        )
        table = rules.arrange(request, "host", rules.resolve_rules(rule_set), board=board)
        game, _ = rules.start("position", table, b"start:" + _as_bytes(seed), datetime(2000, 1, 1, tzinfo=UTC))
        return cls(rules.view(game, "host"), seed)

    def copy(self, seed: Seed | None = None) -> Self:
        """Return an independent copy. It has the same dice and cards ahead, or with a `seed` fresh ones."""
        other = copy(self)
        other._take(copy_of(self._game))
        other._now = self._now
        if seed is not None:
            guess(other._game, _as_bytes(seed))
        return other

    @property
    def waiting(self) -> list[v1.Wait]:
        """Whom the game waits for, and to do what. It is empty once the game is over."""
        return _detached(self._game.waits, list[v1.Wait])

    @property
    def ranks(self) -> list[int] | None:
        """Each seat's rank, from 1, once the game is over."""
        return list(self._game.result.ranks) if self._game.result else None

    def view(self, seat: int) -> v1.Game:
        """Return the position as a seat would see it on a server, ready for a bot's `act`."""
        return _detached(rules.view(self._game, self._player(seat)), v1.Game)

    def legal(self, seat: int) -> list[v1.LegalCommand]:
        """List what a seat could send now, but for offers."""
        return rules.legal(self._game, self._player(seat))

    def allows(self, seat: int, action: v1.Action) -> bool:
        """Whether `play` would accept an action, an offer too."""
        try:
            rules.check(self._game, self._player(seat), self._command(seat, _checked(action)))
        except (rules.Refusal, msgspec.ValidationError):
            return False
        return True

    def play(self, seat: int, action: v1.Action) -> list[v1.Event]:
        """Play an action, and return its events. Raises a `Refusal`, and changes nothing, if it is not allowed."""
        records = self._play(seat, _checked(action))
        return _detached([record.event for record in records], list[v1.Event])

    def play_out(self, turns: int = 1000, level: v1.BotLevel = v1.BotLevel.NORMAL) -> list[int] | None:
        """Have computers play every seat, until so many turns have ended or the game has. Return `ranks`."""
        game, until = self._game, self._now + turns * TURN
        players = [
            (ComputerPlayer(level, secret=secret_of(game.seed)), allowed_in(game, seat))
            for seat in range(len(game.seats))
        ]
        while not game.result and self._now < until:
            for seat in seats_to_ask(game):
                player, allows = players[seat]
                if action := player.decide(game, seat, allows):
                    self._play(seat, action)
                    break
            else:
                raise AssertionError(f"No computer answers {game.waits}.")
        return self.ranks

    def _take(self, game: rules.Game) -> None:
        self._game, self._now = game, game.at
        game.book.narrates = False

    def _play(self, seat: int, action: v1.Action) -> list[v1.Record]:
        game = self._game
        before = game.turn, game.round
        records = rules.play(game, self._player(seat), self._command(seat, action), self._now)
        if (game.turn, game.round) != before:
            self._now += TURN
        return records

    def _player(self, seat: int) -> str:
        if seat not in range(len(self._game.seats)):
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {len(self._game.seats) - 1}.")
        return self._game.roster.people[seat]

    def _command(self, seat: int, action: v1.Action) -> v1.SendCommandRequest:
        return v1.SendCommandRequest(game_id=self._game.id, seat=seat, action=action)


def _as_bytes(seed: Seed) -> bytes:
    return seed if isinstance(seed, bytes) else str(seed).encode()


def _checked(action: v1.Action) -> v1.Action:
    _expect(action, v1.Action, "an action, such as `v1.Roll()` or a legal command's `action`")
    return _detached(action, type(action))


def _expect(given: object, kind: type | UnionType, described: str) -> None:
    if not isinstance(given, kind):
        raise TypeError(f"Expected {described}, and got {given!r:.80}.")


def _detached(message: _Message, kind: type[_Message]) -> _Message:
    """A deep copy that is checked against the contract's limits, so that a caller and the game share nothing."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(message), type=kind)
