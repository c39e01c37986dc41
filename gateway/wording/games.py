"""A game's sentences in a language: its events, waits, legal commands and quotes.

An event's sentence is made afresh from the event, so a log of any age can be read in any language. Only what a caller
may see is ever worded for it.
"""

from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from typing import Self, TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from landlord import v1
from landlord.errors import ProblemError
from landlord.locales import Language, language
from landlord.phrases import Phrase, unpack
from landlord.rules.narration import labels
from landlord.rules.state.board import CACHED_BOARDS, Board, board_of
from landlord.rules.state.hooks import make_rulebook
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.v1.bus import GameRequest
from landlord.v1.moves import Announcement

from .rules import board_in_language

_Sentence = TypeVar("_Sentence", v1.Record, v1.QuotedEffect, v1.QuotedOutcome)
_LABELS_OF_A_BOARD = 512


class GameWording:
    """Words one game in one language. It changes nothing that it is given."""

    def __init__(self, lang: str, rules: v1.Rules, custom_board: v1.Board | None, names: Sequence[str]) -> None:
        self.lang = lang
        self._book = make_rulebook(rules, board_of(custom_board or rules.board))
        self._language = language(lang, custom_board is None)
        self._word_label = _label_cache(self._language, self._book.board)
        self._names = names

    @classmethod
    def of_game(cls, lang: str, game: v1.Game) -> Self:
        """Make the wording of a game from a view of it."""
        return cls(lang, game.rules, game.board, [seat.name for seat in game.seats])

    def with_names(self, names: Sequence[str]) -> Self:
        """Return the same wording with other names for the seats."""
        renamed = copy(self)
        renamed._names = names
        return renamed

    def say(self, phrase: Phrase) -> str:
        """Word a phrase about the game."""
        return self._language.say(phrase, self._names)

    def problem(self, problem: ProblemError) -> ProblemError:
        """Word a refusal, with its seats and squares by name."""
        return self._language.problem(problem, self._names)

    def game(self, game: v1.Game) -> v1.Game:
        """Word a view of the game."""
        board = game.board and board_in_language(game.board, self.lang)
        return replace(
            self._language.with_seat_names(game),
            waiting=self._waits(game.waiting),
            legal=self._legal(game.legal),
            board=board,
        )

    def frame(self, frame: v1.Frame) -> v1.Frame:
        """Word a frame."""
        events, waiting = self.records(frame.events), self._waits(frame.waiting)
        return replace(
            frame,
            events=events,
            waiting=waiting,
            legal=self._legal(frame.legal),
            changes=self._language.with_seat_names(frame.changes),
        )

    def announcement(self, move: Announcement) -> Announcement:
        """Word what all the frames of a move have in common."""
        return replace(
            move,
            events=self.records(move.events),
            waiting=self._waits(move.waiting),
            changes=self._language.with_seat_names(move.changes),
        )

    def share(self, frame: v1.Frame) -> v1.Frame:
        """Word the rest of a frame that was made from a worded announcement."""
        events = [self._record(each) if isinstance(each.event, v1.Hidden) else each for each in frame.events]
        return replace(
            frame, events=events, legal=self._legal(frame.legal), changes=self._language.with_seat_names(frame.changes)
        )

    def result(self, result: v1.CommandResult) -> v1.CommandResult:
        """Word the reply to a command."""
        events, waiting, quote = self.records(result.events), self._waits(result.waiting), result.quote
        return replace(
            result, events=events, waiting=waiting, legal=self._legal(result.legal), quote=quote and self._quote(quote)
        )

    def records(self, records: list[v1.Record]) -> list[v1.Record]:
        """Word a stretch of the log."""
        return [*map(self._record, records)]

    def _record(self, record: v1.Record) -> v1.Record:
        worded = self._with_sentence(record, self._book.describe(record.event))
        worded.event = self._event(record.event)
        return worded

    def _event(self, event: v1.Event) -> v1.Event:
        if isinstance(event, v1.WaitsChanged):
            return replace(event, waiting=self._waits(event.waiting))
        if isinstance(event, v1.Chosen):
            return replace(event, candidate=self._candidate(event.candidate))
        return event

    def _quote(self, quote: v1.Quote) -> v1.Quote:
        return replace(
            quote,
            label=self._label(quote.label),
            effects=[self._with_sentence(effect, unpack(effect.text)) for effect in quote.effects],
            outcomes=[self._with_sentence(outcome, unpack(outcome.text)) for outcome in quote.outcomes],
        )

    def _with_sentence(self, holder: _Sentence, sentence: Phrase) -> _Sentence:
        parts = [v1.TextPart(text=text, seat=seat) for text, seat in self._language.parts(sentence, self._names)]
        names_a_seat = any(part.seat is not None for part in parts)
        return replace(holder, text="".join([part.text for part in parts]), parts=parts if names_a_seat else UNSET)

    def _waits(self, waits: list[v1.Wait]) -> list[v1.Wait]:
        return [replace(wait, choice=self._choice(wait.choice)) if wait.choice else wait for wait in waits]

    def _choice(self, choice: v1.Choice) -> v1.Choice:
        return replace(choice, prompt=self._label(choice.prompt), candidates=[*map(self._candidate, choice.candidates)])

    def _candidate(self, candidate: v1.Candidate) -> v1.Candidate:
        return replace(candidate, label=self.say(labels.of_candidate(self._book.board, candidate)))

    def _legal(self, commands: list[v1.LegalCommand]) -> list[v1.LegalCommand]:
        return [replace(command, label=self._label(command.label)) for command in commands]

    def _label(self, label: str) -> str:
        return self._language.with_names(self._word_label(label), self._names)


@lru_cache(maxsize=CACHED_BOARDS)
def _label_cache(words: Language, board: Board) -> Callable[[str], str]:
    """Every move lists much the same labels, so each is worded once. They hold no names."""
    return lru_cache(_LABELS_OF_A_BOARD)(lambda label: words.word(labels.read(board, label)))


async def read_wording(bus: Bus, game_id: str, lang: str) -> GameWording:
    """Make a game's wording, with its names as they are now. Raises `ProblemError`."""
    cast = await bus.call(operations.GET_CAST, GameRequest(game_id=game_id))
    return GameWording(lang, cast.rules, cast.board, cast.names)
