"""Phrases: text for a player that has yet to be put into a language.

A phrase holds a message, which is its English and its id in the catalogues, and the values of its placeholders. `str`
gives the plain English of the API and the log, with seats by number. `landlord.locales` gives any other wording.

A placeholder's name can say what it holds. `seat`, and any name that ends in `_seat`, is a seat's number, and `seats`
is several. `square`, `deed`, `street` and `deck` are names that the board prints.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from string import Formatter
from typing import Literal, NamedTuple, TypeAlias

from msgspec import DecodeError, Struct, json

PRINTED_NAMES = frozenset({"square", "deed", "street", "deck"})
API_VALUES = {"status": "status", "piece": "piece", "free": "piece"}
"""The placeholders that hold a value of the API, and the context under which each is translated."""
_SENTENCE_BREAKS = (". ", '"')


class Money(Struct, frozen=True, tag=True, gc=False):
    """An amount in a board's currency."""

    amount: int
    currency: str


class Listing(Struct, frozen=True, tag=True):
    """Several values in a row."""

    items: Sequence[Value]
    joint: Literal["and", "or", ", ", " "] = "and"


class Phrase(Struct, tag=True, dict=True):
    """A message with its values. Make one with `phrase`, `plural` or `phrase_in`, whose calls are extracted."""

    message: str
    fields: dict[str, Value] = {}
    plural: str | None = None
    """The message for a count other than one. The count is the field `n`."""
    context: str | None = None

    @cached_property
    def plain(self) -> str:
        """The phrase in plain English."""
        return PLAIN.word(self)

    def __str__(self) -> str:
        return self.plain


Value: TypeAlias = str | int | float | Phrase | Money | Listing | Sequence[int] | None
"""What a placeholder can hold. A `str` is never searched for placeholders."""

Say: TypeAlias = Callable[[Phrase], str]
"""Turns a phrase into text. `str` gives plain English."""


def phrase(message: str, /, **fields: Value) -> Phrase:
    """Make a phrase. The message must be a literal, or come from `marked`."""
    return Phrase(message, fields)


def plural(one: str, other: str, n: int, /, **fields: Value) -> Phrase:
    """Make a phrase whose words depend on a count, which is its placeholder `n`."""
    fields["n"] = n
    return Phrase(one, fields, other)


def phrase_in(context: str, message: str, /, **fields: Value) -> Phrase:
    """Make a phrase whose English has other meanings elsewhere."""
    return Phrase(message, fields, None, context)


def marked(message: str, /) -> str:
    """Mark a message for extraction, where it is kept to become a `Phrase` later."""
    return message


def sentences(*parts: Value) -> Phrase:
    """Put sentences one after another."""
    return Phrase("{sentences}", {"sentences": Listing(parts, " ")})


def pack(phrase: Phrase) -> str:
    """Encode a phrase, for it to travel between services in place of its text."""
    return json.encode(phrase).decode()


def unpack(text: str) -> Phrase:
    """Decode what `pack` gave. Plain text, as an older service sends, is kept as it is."""
    try:
        return json.decode(text, type=Phrase)
    except DecodeError:
        return Phrase("{text}", {"text": text})


def is_seat(placeholder: str) -> bool:
    """Whether a placeholder holds one seat's number."""
    return placeholder == "seat" or placeholder.endswith("_seat")


class Slot(NamedTuple):
    """A stretch of a message, and the placeholder that follows it, if any."""

    literal: str
    name: str | None
    spec: str
    is_quoted: bool
    follows_break: bool
    """The stretch ends a sentence, or opens a quotation."""


@lru_cache(maxsize=8192)
def slots_of(message: str) -> tuple[Slot, ...]:
    """Split a message at its placeholders. Raises `ValueError` for a stray brace."""
    return tuple(
        Slot(text, name, spec or "", how == "r", text.endswith(_SENTENCE_BREAKS))
        for text, name, spec, how in Formatter().parse(message)
    )


class Wording:
    """Words phrases in plain English. A language overrides how each kind of value is written."""

    def word(self, phrase: Phrase, opens_sentence: bool = True) -> str:
        """Return a phrase's text. A seat or a phrase that opens a sentence gets a capital."""
        text, fields = "", phrase.fields
        for literal, name, spec, is_quoted, follows_break in slots_of(self.message_of(phrase)):
            text += literal
            if name is None:
                continue
            if is_quoted:
                text += self.quoted(fields[name])
            else:
                text += self._value(name, fields[name], spec, follows_break if text else opens_sentence)
        return text

    def _value(self, name: str, value: Value, spec: str, opens_sentence: bool) -> str:
        # Every move comes through here, so the commonest kinds are first.
        if isinstance(value, int):
            if not is_seat(name):
                return self.number(value, "," if name == "n" else spec)
            text = self.seats((value,))
        elif isinstance(value, str):
            return self.term(name, value)
        elif type(value) is Phrase:
            text = self.word(value, opens_sentence)
            # A name that a message begins with stays as it is written.
            if not opens_sentence or self.message_of(value).startswith("{"):
                return text
        elif type(value) is Money:
            return self.money(value)
        elif type(value) is Listing:
            apart = value.joint == " "
            return self.listing([self._value(name, item, spec, apart) for item in value.items], value.joint)
        elif isinstance(value, float):
            return self.number(value, spec)
        elif isinstance(value, list | tuple):
            text = self.seats(value)
        else:
            return str(value)
        return text[:1].upper() + text[1:] if opens_sentence else text

    def message_of(self, phrase: Phrase) -> str:
        """Return the form of the phrase's message that suits its count."""
        return phrase.message if phrase.plural is None or phrase.fields["n"] in (1, -1) else phrase.plural

    def seats(self, seats: Sequence[int]) -> str:
        """Name one or more seats, as in "seats 1 and 2"."""
        return f"seat {seats[0]}" if len(seats) == 1 else f"seats {self.listing(map(str, seats), 'and')}"

    def person(self, name: str) -> str:
        """Write somebody's name, which the server may have given."""
        return name

    def term(self, placeholder: str, text: str) -> str:
        """Write a string, which may be a name that the board prints or a value of the API."""
        return text

    def number(self, number: float, spec: str) -> str:
        """Write a number by a format specification: none, "," for thousands, or one such as ".1f"."""
        return format(number, spec)

    def money(self, money: Money) -> str:
        """Write an amount with its currency."""
        return f"{money.currency}{money.amount:,}"

    def quoted(self, value: Value) -> str:
        """Write what a caller sent, such as an id, between quotes."""
        return repr(value)

    def listing(self, items: Iterable[str], joint: str) -> str:
        """Join items, as in "a, b and c"."""
        if not joint.isalpha():
            return joint.join(items)
        *others, last = items
        return f"{', '.join(others)} {joint} {last}" if others else last


PLAIN = Wording()
