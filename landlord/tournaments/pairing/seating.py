"""The pairing's cost function: a candidate round, and what swapping two entrants would cost.

Each term is the change in one cost, so below zero is better. They count strictly in this order: repeat meetings,
distance from the table that one's rank calls for, first seats given to those who have had more, and uneven tables.
"""

from collections import defaultdict

from .history import Past, Tables

# Well above the rise with each further meeting: fewer repeats come first, and then repeats spread over more pairs.
_ANY_REPEAT = 16


class Seating:
    """A candidate round, with its repeat meetings tracked incrementally as entrants are swapped."""

    def __init__(self, tables: Tables, past: Past, *, ranked: bool) -> None:
        """If `ranked`, each entrant belongs at the table where it starts."""
        self.tables = [list(table) for table in tables]
        self.table_of = [0] * len(past.meetings)
        self._past = past
        self._weights = [{other: _ANY_REPEAT + times**2 for other, times in met.items()} for met in past.meetings]
        # For each entrant and table, the weight of the repeats that it would have there.
        self._clashes: list[defaultdict[int, int]] = [defaultdict(int) for _ in past.meetings]
        for number, table in enumerate(tables):
            for entrant in table:
                self.table_of[entrant] = number
                for other, weight in self._weights[entrant].items():
                    self._clashes[other][number] += weight
        self.home = list(self.table_of) if ranked else None
        self.clashing = {entrant for entrant, table in enumerate(self.table_of) if self._clashes[entrant][table]}

    def repeats(self, one: int, other: int) -> int:
        """The change that a swap makes in the weight of repeat meetings."""
        here, there = self.table_of[one], self.table_of[other]
        mine, theirs = self._clashes[one], self._clashes[other]
        gained = mine.get(there, 0) + theirs.get(here, 0) - 2 * self._weights[one].get(other, 0)
        return gained - mine[here] - theirs[there]

    def distance(self, one: int, other: int) -> int:
        """The change in squared distance from the home tables, so that two short moves beat one long one."""
        if self.home is None:
            return 0
        return 2 * (self.table_of[one] - self.table_of[other]) * (self.home[one] - self.home[other])

    def first_seats(self, one: int, other: int) -> int:
        """The change in how often those who would go first have done so before.

        A table's first seat goes to whoever there has had the fewest, so each should have somebody who is due.
        """
        had = self._past.first_seats
        if had[one] == had[other]:
            return 0
        change = 0
        for leaving, coming in ((one, other), (other, one)):
            staying = min(had[each] for each in self.tables[self.table_of[leaving]] if each != leaving)
            change += min(staying, had[coming]) - min(staying, had[leaving])
        return change

    def uneven_tables(self, one: int, other: int) -> int:
        """The change in how much the larger tables fall to those who have had them before."""
        growth = len(self.tables[self.table_of[other]]) - len(self.tables[self.table_of[one]])
        return growth * (self._past.larger_tables[one] - self._past.larger_tables[other])

    def improves(self, one: int, other: int) -> bool:
        """Whether a swap lowers the first cost that it changes."""
        change = (
            self.repeats(one, other)
            or self.distance(one, other)
            or self.first_seats(one, other)
            or self.uneven_tables(one, other)
        )
        return change < 0

    def swap(self, one: int, other: int) -> None:
        """Swap two entrants who sit at different tables."""
        here, there = self.table_of[one], self.table_of[other]
        self._replace(one, other, here, there)
        self._replace(other, one, there, here)
        for table in (here, there):
            self.clashing.difference_update(self.tables[table])
            self.clashing.update(entrant for entrant in self.tables[table] if self._clashes[entrant][table])

    def _replace(self, leaving: int, coming: int, table: int, destination: int) -> None:
        seats = self.tables[table]
        seats[seats.index(leaving)] = coming
        self.table_of[leaving] = destination
        for met, weight in self._weights[leaving].items():
            clashes = self._clashes[met]
            clashes[table] -= weight
            clashes[destination] += weight
