"""Parsing an exported game, in whichever encoding it has been saved."""

import json
from typing import Any

import msgspec

FORMAT = 1


class UnreadableError(Exception):
    """The file is not an export that this release can check. The message says why."""


class File(msgspec.Struct):
    """An export. Its game and events stay plain JSON, so that a malformed one is reported in order, as any fault."""

    seed: str
    game: dict[str, Any]
    events: list[Any]


def read(data: bytes) -> File:
    """Parse an export. Raises `UnreadableError` if it is not one, or is of a newer format."""
    match document := _parse(data):
        case {"format": int(number)} if number > FORMAT:
            raise UnreadableError(
                f"It is in format {number}, and this release reads format {FORMAT}. Upgrade Landlord."
            )
        case {"format": 1}:
            try:
                return msgspec.convert(document, File)
            except (msgspec.ValidationError, UnicodeError) as error:
                raise UnreadableError(f"It is not a whole export: {error}.") from None
        case {"code": str(), "detail": str(detail)}:
            raise UnreadableError(f"It holds an error from the server, not a game: {detail}")
    raise UnreadableError("It is not an exported game. Get one from /v1/games/{id}/export.")


def _parse(data: bytes) -> object:
    if not data.strip():
        raise UnreadableError("It is empty.")
    try:
        # Unlike msgspec, this bears a byte-order mark and UTF-16.
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise UnreadableError("It is not text in UTF-8 or UTF-16.") from None
    except RecursionError:
        raise UnreadableError("It is nested too deeply to be an exported game.") from None
    except ValueError as error:
        raise UnreadableError(f"It is not JSON, or has been cut short: {error}.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuse an object with a duplicate field, since another program might show the value that was not checked."""
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise UnreadableError(f"It gives the field `{name}` twice in one place.")
        fields[name] = value
    return fields
