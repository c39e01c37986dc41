"""Ids that cannot be guessed, and that are safe in a URL and in a NATS subject."""

import re
import secrets

from landlord import errors

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def new_id(random_bytes: int = 16) -> str:
    """Return a random id."""
    while True:
        # A command line would take an id that starts with a dash for an option.
        if not (candidate := secrets.token_urlsafe(random_bytes)).startswith("-"):
            return candidate


def is_id(text: str) -> bool:
    """Whether a text is 1 to 64 letters, digits, `_` or `-`."""
    return _ID.fullmatch(text) is not None


def check_game_id(game_id: str) -> None:
    """Raise `errors.MALFORMED_GAME_ID` unless this is an id."""
    if not is_id(game_id):
        raise errors.MALFORMED_GAME_ID()
