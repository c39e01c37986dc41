"""Words phrases in a language, with the seats' names and with numbers and lists as the language writes them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from msgspec.structs import replace

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.phrases import API_VALUES, PRINTED_NAMES, Money, Phrase, Value, Wording, marked, phrase
from landlord.rules.state.board import USUAL_NAMES
from landlord.rules.state.player_ids import DELETED_NAME, ERASED_NAME

from .catalogues import ENGLISH, SERVER_DOMAINS, Translation, key_of, read_catalogue, translations

BOARD_CONTEXT = "board"
"""The context of the names that the built-in boards print."""

# Names go in last, so a seat is first written as its number between two NULs, which are taken out of any other text.
_SEAT_MARK = re.compile("\0([0-9]+)\0")

GIVEN_NAMES = (
    ERASED_NAME,
    DELETED_NAME,
    marked("Easy bot"),
    marked("Normal bot"),
    marked("Expert bot"),
    marked("Master bot"),
)
"""What the server calls a seat or a player that has no name of its own. A number may follow, to tell two apart."""

_View = TypeVar("_View", v1.Game, v1.Changes)

_FOR_PEOPLE = {(entry.code, entry.message): entry.for_people for entry in errors.all_entries() if entry.for_people}
_TRANSLATED = {entry.message for entry in errors.all_entries() if entry.area not in errors.UNTRANSLATED}
_PROGRAMMERS_ONLY = {entry.message for entry in errors.all_entries()} - _TRANSLATED


class Language(Wording):
    """A language's catalogues and conventions. A message that it lacks is given in English."""

    def __init__(self, lang: str, translates_board: bool) -> None:
        self.lang = lang
        self._locale = Locale.parse(lang)
        self._messages = _server_messages(lang)
        self._translates_board = translates_board
        price = self._locale.currency_formats["standard"]
        self._around_amount = price.prefix[0], price.suffix[0]

    def say(self, phrase: Phrase, names: Sequence[str] = ()) -> str:
        """Return a phrase's text. A seat with no name among `names` is called by its number."""
        return self.with_names(self.word(phrase), names)

    def with_names(self, worded: str, names: Sequence[str]) -> str:
        """Put the seats' names into a text that `word` gave."""
        return _SEAT_MARK.sub(lambda mark: self._name(int(mark[1]), names), worded) if "\0" in worded else worded

    def parts(self, phrase: Phrase, names: Sequence[str]) -> list[tuple[str, int | None]]:
        """Return a phrase's text in stretches, each with the seat that it names or else None."""
        return [
            (self._name(int(text), names), int(text)) if place % 2 else (text, None)
            for place, text in enumerate(_SEAT_MARK.split(self.word(phrase)))
            if text
        ]

    def problem(self, problem: ProblemError, names: Sequence[str] = ()) -> ProblemError:
        """Return a problem with its detail in this language, unless it is worded already or is not translated."""
        if not isinstance(reason := problem.reason, Phrase) or reason.message in _PROGRAMMERS_ONLY:
            return problem
        detail = self.say(
            replace(reason, message=_FOR_PEOPLE.get((problem.code, reason.message), reason.message)), names
        )
        return ProblemError(problem.status, problem.code, detail, problem.retry_after_s)

    def text(self, message: str, context: str | None = None) -> str:
        """Translate a text that has no placeholders."""
        found = self._messages.get(key_of(message, context))
        return found if isinstance(found, str) else message

    def with_seat_names(self, view: _View) -> _View:
        """Return a view of a game with the names that the server gave its seats translated."""
        names = [self.person(seat.name) for seat in view.seats]
        if names == [seat.name for seat in view.seats]:
            return view
        return replace(view, seats=[replace(seat, name=name) for seat, name in zip(view.seats, names, strict=True)])

    def person(self, name: str) -> str:
        """Translate somebody's name if it is one that the server gives."""
        given = name.rstrip(" 0123456789")
        return self.text(given) + name.removeprefix(given) if given in GIVEN_NAMES else name

    def _name(self, seat: int, names: Sequence[str]) -> str:
        if seat >= len(names):
            return self.word(phrase("Seat {number}", number=seat))
        return _isolated(self.person(names[seat]))

    def message_of(self, phrase: Phrase) -> str:
        """Return the translation of the phrase's message, in the form that suits its count."""
        found = self._messages.get(key_of(phrase.message, phrase.context))
        if found is None:
            return super().message_of(phrase)
        if isinstance(found, str):
            return found
        count = phrase.fields.get("n")
        return found[self._locale.plural_form(count) if isinstance(count, int) else "other"]

    def seats(self, seats: Sequence[int]) -> str:
        """Mark the places of seats' names."""
        return self.listing([f"\0{seat}\0" for seat in seats], "and")

    def term(self, placeholder: str, text: str) -> str:
        """Translate a value of the API, a built-in board's generic name, or the usual name of a square's kind."""
        if placeholder in API_VALUES:
            return self.text(text, API_VALUES[placeholder])
        is_usual = placeholder in ("square", "deck") and text in USUAL_NAMES.values()
        if is_usual or (placeholder in PRINTED_NAMES and self._translates_board):
            return self.text(text, BOARD_CONTEXT)
        return _isolated(text.replace("\0", ""))

    def number(self, number: float, spec: str) -> str:
        """Write a number with the language's separators. One with no specification, such as an id, has none."""
        return _figure(self.lang, number, spec) if spec or isinstance(number, float) else str(number)

    def money(self, money: Money) -> str:
        """Write an amount with the currency where the language puts it."""
        before, after = (side.replace("¤", _isolated(money.currency)) for side in self._around_amount)
        return f"{before}{_figure(self.lang, money.amount, ',')}{after}".strip()

    def quoted(self, value: Value) -> str:
        """Put what a caller sent between the language's quotation marks."""
        return self.word(phrase("“{text}”", text=repr(str(value))[1:-1]))

    def listing(self, items: Iterable[str], joint: str) -> str:
        """Join items with the language's "and" or "or"."""
        if self.lang == ENGLISH or not joint.isalpha():
            return super().listing(items, joint)
        return format_list(list(items), "or" if joint == "or" else "standard", self._locale)


@cache
def language(lang: str, translates_board: bool = True) -> Language:
    """Return one of `LANGUAGES`. For a custom board, whose own names stay as written, `translates_board` is false."""
    return Language(lang, translates_board)


@cache
def _server_messages(lang: str) -> dict[str, Translation]:
    domains = () if lang == ENGLISH else SERVER_DOMAINS
    return {key: text for domain in domains for key, text in translations(read_catalogue(lang, domain)).items()}


@lru_cache(maxsize=4096)
def _figure(lang: str, number: float, spec: str) -> str:
    places = re.search(r"\.([1-9])f", spec)
    return format_decimal(number, f"#,##0.{'0' * int(places[1])}" if places else None, lang)


def _isolated(text: str) -> str:
    """Wrap right-to-left text in Unicode's isolates, so that it cannot reorder the sentence around it."""
    if text.isascii() or not any(unicodedata.bidirectional(letter).startswith(("R", "AL")) for letter in text):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
