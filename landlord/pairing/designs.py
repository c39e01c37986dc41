"""Schedules in which nobody meets twice, from combinatorics. Choosing each round by itself soon runs into a corner."""

from collections.abc import Callable
from functools import partial

from .fields import fields_of, point_on_line
from .history import Tables

Design = list[Callable[[], Tables]]
"""Rounds of full tables, each worked out when it is wanted. A field that is short leaves out the highest numbers."""


def design(tables: int, size: int) -> Design:
    if size == 2:
        return [partial(_round_robin, 2 * tables, turn) for turn in range(2 * tables - 1)]
    if tables > 1 and all(field.order >= size for field in fields_of(tables)):
        across: Design = [partial(_across_rows, tables, size, slope) for slope in range(tables)]
        within = design(tables // size, size) if tables % size == 0 else []
        return across + [partial(_within_rows, tables, size, each) for each in within]
    return [lambda: [list(range(table, tables * size, tables)) for table in range(tables)]]


def _round_robin(entrants: int, turn: int) -> Tables:
    """The circle method: one stays put while the others move round."""
    circle = entrants - 1
    pairs = [[turn, circle]] + [[(turn + gap) % circle, (turn - gap) % circle] for gap in range(1, entrants // 2)]
    return [pair[::-1] if (gap or turn) % 2 else pair for gap, pair in enumerate(pairs)]


def _across_rows(tables: int, size: int, slope: int) -> Tables:
    """A transversal design. The field stands in `size` rows, and a table is a line that takes one from each.

    Lines of different slopes cross once at most. The rows take the first seat in turn.
    """
    fields = fields_of(tables)
    rows = [(slope + seat) % size for seat in range(size)]
    return [[row * tables + point_on_line(fields, start, slope, row) for row in rows] for start in range(tables)]


def _within_rows(length: int, rows: int, smaller: Callable[[], Tables]) -> Tables:
    """Those of one row have yet to meet, so each row plays a smaller design."""
    tables = smaller()
    return [[row * length + entrant for entrant in table] for row in range(rows) for table in tables]
