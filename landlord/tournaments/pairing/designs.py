"""Combinatorial designs: schedules in which nobody meets twice. Pairing round by round soon reaches a dead end."""

from collections.abc import Callable
from functools import partial

from .finite_fields import fields_of, point_on_line
from .first_seats import share_first_seats
from .history import Tables
from .starter_designs import STARTERS

Design = list[Callable[[], Tables]]
"""Rounds of full tables, each worked out when it is wanted. A field that is short leaves out the highest numbers."""


def design(tables: int, size: int, empty_seats: int = 0) -> Design:
    """The best design that we have for so many tables of `size`, or a single round if there is none."""
    if size == 2:
        return _rotating_first_seats([partial(_round_robin, 2 * tables, step) for step in range(2 * tables - 1)], size)
    transversal = tables > 1 and all(field.order >= size for field in fields_of(tables))
    starter = STARTERS.get((tables * size, size))
    # A starter can leave out only its fixed points. Without others, some rounds have to be repaired.
    if starter and (empty_seats <= tables * size - starter.turning or not transversal):
        return _rotating_first_seats([partial(starter.turned, steps) for steps in range(starter.rounds)], size)
    if transversal:
        across: Design = [partial(_across_rows, tables, size, slope) for slope in range(tables)]
        within = design(tables // size, size) if tables % size == 0 else []
        return across + [partial(_within_rows, tables, size, each) for each in within]
    return [lambda: [list(range(table, tables * size, tables)) for table in range(tables)]]


def _rotating_first_seats(rounds: Design, size: int) -> Design:
    """The same rounds, ordered so that in each run of `size` of them everybody goes first once."""

    def ordered(number: int) -> Tables:
        start = number - number % size
        return share_first_seats([each() for each in rounds[start : start + size]])[number % size]

    return [partial(ordered, number) for number in range(len(rounds))]


def _round_robin(entrants: int, step: int) -> Tables:
    """The circle method: one stays put while the others move round."""
    circle = entrants - 1
    return [[step, circle]] + [[(step + gap) % circle, (step - gap) % circle] for gap in range(1, entrants // 2)]


def _across_rows(tables: int, size: int, slope: int) -> Tables:
    """A transversal design. The field stands in `size` rows, and a table is a line that takes one from each.

    Lines of different slopes cross once at most. The rows take the first seat in turn.
    """
    fields = fields_of(tables)
    rows = [(slope + seat) % size for seat in range(size)]
    return [[row * tables + point_on_line(fields, start, slope, row) for row in rows] for start in range(tables)]


def _within_rows(length: int, rows: int, smaller: Callable[[], Tables]) -> Tables:
    """A round in which each row plays a smaller design, since the entrants of one row have yet to meet."""
    tables = smaller()
    return [[row * length + entrant for entrant in table] for row in range(rows) for table in tables]
