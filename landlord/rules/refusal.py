"""The ways in which the rules say no. A refusal changes nothing."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """The command is well formed, but against the rules as the game stands."""

    status = 409

    def __init__(self, code: str, detail: str) -> None:
        self.args = code, detail
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class Forbidden(Refusal):
    """The command is another person's to give."""

    status = 403


class Malformed(Refusal):
    """The request would make no sense in any game."""

    status = 422


def unknown(kind: str, name: str, known: Iterable[str]) -> Malformed:
    """Refuse a name, and point to the nearest one that is known."""
    (nearest,) = get_close_matches(name, list(known), n=1, cutoff=0)
    return Malformed(f"unknown_{kind}", f"There is no {kind} {name!r}. Did you mean {nearest!r}?")
