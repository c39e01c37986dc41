"""Translates the names that the server gives to computers and deleted players, outside a game."""

import re
from typing import Any

from msgspec import Struct, json
from msgspec.structs import asdict, replace

from landlord import v1
from landlord.locales import ENGLISH, Language, language
from landlord.locales.language import GIVEN_NAMES

_PEOPLE = frozenset(
    (
        *(v1.ChallengeSeat, v1.NoticeSeat, v1.PlayerGameSeat, v1.QueueMember),
        *(v1.RoomChatLine, v1.RoomMember, v1.RoomSeat, v1.SeasonResult, v1.SeasonStanding),
        *(v1.TournamentAdjustment, v1.TournamentEntrant, v1.TournamentPerson, v1.TournamentSeat, v1.TournamentStanding),
    )
)
"""The messages whose `name` may be one of those."""

_EXPORTS = (v1.Export, v1.PersonalData, v1.TournamentResult)
_GIVEN_NAME = re.compile("|".join(GIVEN_NAMES).encode())


def names_in_language(message: Any, lang: str | None) -> Any:
    """Return a message with those names translated. It may be shared with other callers, so it is not changed."""
    if lang is None or lang == ENGLISH or not isinstance(message, Struct) or isinstance(message, _EXPORTS):
        return message
    # Most messages have none, and encoding one is far quicker than walking it.
    return _translated(message, language(lang)) if _GIVEN_NAME.search(json.encode(message)) else message


def _translated(value: Any, words: Language) -> Any:
    if isinstance(value, list):
        return [_translated(each, words) for each in value]
    if not isinstance(value, Struct):
        return value
    fields = asdict(value)
    changes = {field: _translated(held, words) for field, held in fields.items() if isinstance(held, list | Struct)}
    if type(value) in _PEOPLE and fields["name"]:
        changes["name"] = words.person(fields["name"])
    return replace(value, **changes)
