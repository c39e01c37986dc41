"""A power roll is the sum of two dice times a twenty-sided die."""

from typing import NamedTuple

from landlord import v1

from ...engine.move import WHITE_DICE, Move


class PowerRoll(NamedTuple):
    """The sum of the white dice, and that sum times the twenty-sided die."""

    white: int
    power: int


def power_roll(move: Move, seat: int, purpose: v1.Throw) -> PowerRoll:
    """Throw a power roll for a seat."""
    one, other, twenty = move.throw(seat, purpose, (*WHITE_DICE, 20))
    return PowerRoll(one + other, (one + other) * twenty)
