"""A copy of a game, kept current by its frames."""

from typing import NamedTuple, TypeVar

from msgspec.structs import asdict, replace

from landlord import v1

Part = TypeVar("Part", v1.Seat, v1.Deed)


class Moment(NamedTuple):
    """A game's state at one point of its stream, and the events that led there."""

    game: v1.Game
    events: list[v1.Record]
    """Those of the move that led to it. The first moment has none."""


def apply(game: v1.Game, frame: v1.Frame) -> v1.Game:
    """Return the game after a frame, without changing the one given."""
    changes = asdict(frame.changes)
    changes["seats"] = _merged(game.seats, frame.changes.seats, "seat")
    changes["deeds"] = _merged(game.deeds, frame.changes.deeds, "square")
    return replace(game, seq=frame.seq, waiting=frame.waiting, legal=frame.legal, **changes)


def _merged(parts: list[Part], changed: list[Part], key: str) -> list[Part]:
    by_number = {getattr(part, key): part for part in parts + changed}
    return [by_number[number] for number in sorted(by_number)]
