"""Arithmetic on the numbers below some order, as a finite field or a product of several."""

from functools import lru_cache
from itertools import count


class Field:
    """The field of `prime ** degree` elements. An element's digits in base `prime` are a polynomial's coefficients."""

    def __init__(self, prime: int, degree: int) -> None:
        self.order: int = prime**degree
        self._prime = prime
        self._places: list[int] = [prime**place for place in range(degree)]
        cycles = (self._powers_of_x(overflow) for overflow in count(1) if overflow % prime)
        self._powers = next(powers for powers in cycles if len(powers) == self.order - 1)
        self._logs = {element: log for log, element in enumerate(self._powers)}

    def add(self, one: int, other: int, times: int = 1) -> int:
        """`one + times * other` in the field."""
        return sum((one // place + times * (other // place)) % self._prime * place for place in self._places)

    def multiply(self, one: int, other: int) -> int:
        """`one * other` in the field, by logarithm tables."""
        return one and other and self._powers[(self._logs[one] + self._logs[other]) % len(self._powers)]

    def _powers_of_x(self, overflow: int) -> list[int]:
        """The powers of x, where x to the degree is `overflow`. They cover all but zero only in a field."""
        powers = [1]
        while True:
            carried, shifted = divmod(powers[-1] * self._prime, self.order)
            if (power := self.add(shifted, overflow, times=carried)) == 1:
                return powers
            powers.append(power)


@lru_cache(maxsize=32)
def fields_of(order: int) -> tuple[Field, ...]:
    """The fields whose orders multiply to `order`, one for each prime that divides it."""
    fields = []
    for prime in range(2, order + 1):
        degree = 0
        while order % prime == 0:
            order, degree = order // prime, degree + 1
        if degree:
            fields.append(Field(prime, degree))
    return tuple(fields)


def point_on_line(fields: tuple[Field, ...], start: int, slope: int, row: int) -> int:
    """`start + slope * row`, worked out in each field. The row must be below the order of every one."""
    point, place = 0, 1
    for field in fields:
        rise = field.multiply(slope // place % field.order, row)
        point += place * field.add(start // place % field.order, rise)
        place *= field.order
    return point
