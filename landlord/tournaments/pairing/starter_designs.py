"""Designs for common fields that no transversal design serves, or that one serves for fewer rounds.

The entrants stand in rings of equal size, with any who are left over standing still. Each round is the one before with
every ring turned a step. These first rounds, found by computer search, are such that no turn brings a repeat.
"""

from typing import NamedTuple

from .history import Tables


class Starter(NamedTuple):
    """A starter design: a first round, and the rings whose rotation gives the others."""

    ring: tuple[int, int]
    """A ring is a grid of so many rows and columns, which wraps round both ways. Most have one row."""
    rings: int
    first_round: str

    @property
    def rounds(self) -> int:
        """How many rounds the design has, which is the size of a ring."""
        return self.ring[0] * self.ring[1]

    @property
    def turning(self) -> int:
        """How many stand in rings. The others have the highest numbers, and never meet one another."""
        return self.rings * self.rounds

    def turned(self, steps: int) -> Tables:
        """The round after rotating every ring by `steps`."""
        return [
            [self._moved(int(entrant), steps) for entrant in table.split()] for table in self.first_round.split(",")
        ]

    def _moved(self, entrant: int, steps: int) -> int:
        if entrant >= self.turning:
            return entrant
        (rows, columns), place = self.ring, entrant % self.rounds
        return entrant - place + (place // columns + steps // columns) % rows * columns + (place + steps) % columns


# By the size of the field and of a table.
STARTERS = {
    (15, 3): Starter((1, 7), 2, "0 7 10, 1 2 6, 3 12 14, 4 8 9, 5 11 13"),
    (18, 3): Starter((1, 7), 2, "0 13 16, 1 12 17, 2 3 5, 4 11 15, 6 8 14, 7 9 10"),
    (21, 3): Starter((1, 9), 2, "0 11 19, 1 3 7, 2 9 10, 4 16 20, 5 6 15, 8 13 18, 12 14 17"),
    (24, 3): Starter((1, 11), 2, "0 6 9, 1 2 20, 3 7 17, 4 13 21, 5 16 18, 8 12 22, 10 11 23, 14 15 19"),
    (30, 3): Starter(
        (1, 14), 2, "0 20 25, 1 7 12, 2 14 29, 3 22 24, 4 5 18, 6 8 23, 9 13 17, 10 19 28, 11 21 27, 15 16 26"
    ),
    (24, 4): Starter((1, 7), 3, "0 9 14 22, 1 5 6 16, 2 13 15 23, 3 8 19 21, 4 7 11 12, 10 17 18 20"),
    (28, 4): Starter((3, 3), 3, "0 8 14 22, 1 10 21 25, 2 18 20 23, 3 16 19 27, 4 5 7 12, 6 9 13 26, 11 15 17 24"),
    (36, 4): Starter(
        (1, 11),
        3,
        "0 13 31 33, 1 2 4 27, 3 7 11 14, 5 10 15 26, 6 12 24 34, 8 25 30 32, 9 18 28 35, 16 20 21 29, 17 19 22 23",
    ),
    (40, 4): Starter(
        (1, 10),
        4,
        "0 11 12 18, 1 26 35 39, 2 8 29 34, 3 19 30 38, 4 17 20 37, 5 7 14 36, 6 16 24 28, 9 13 22 23, "
        "10 25 27 33, 15 21 31 32",
    ),
    (48, 4): Starter(
        (2, 6),
        4,
        "0 35 36 37, 1 19 42 46, 2 6 7 45, 3 12 17 47, 4 21 23 24, 5 16 32 33, 8 18 31 43, 9 28 30 39, "
        "10 14 22 38, 11 13 25 29, 15 20 26 41, 27 34 40 44",
    ),
    (30, 5): Starter((1, 6), 5, "0 5 7 9 23, 1 3 13 28 29, 2 16 17 18 22, 4 10 15 19 27, 6 11 12 14 25, 8 20 21 24 26"),
    (50, 5): Starter(
        (1, 9),
        5,
        "0 3 5 26 38, 1 12 31 44 45, 2 15 20 27 46, 4 13 19 28 49, 6 11 33 36 47, 7 10 14 17 43, 8 16 24 34 48, "
        "9 18 21 25 29, 22 23 37 39 42, 30 32 35 40 41",
    ),
    (60, 5): Starter(
        (1, 11),
        5,
        "0 19 27 41 57, 1 25 43 44 55, 2 4 9 16 48, 3 18 32 52 59, 5 8 14 34 45, 6 23 42 51 58, 7 17 22 29 54, "
        "10 12 15 33 38, 11 31 46 47 49, 13 20 24 26 37, 21 28 40 50 56, 30 35 36 39 53",
    ),
    (60, 6): Starter(
        (1, 7),
        8,
        "0 10 12 33 49 53, 1 7 20 27 46 57, 2 18 22 29 30 32, 3 26 28 43 50 56, 4 5 35 37 47 55, 6 19 21 24 40 41, "
        "8 9 23 34 38 44, 11 16 31 36 45 58, 13 15 25 39 51 59, 14 17 42 48 52 54",
    ),
    (72, 6): Starter(
        (1, 9),
        8,
        "0 12 17 19 51 59, 1 39 45 48 54 71, 2 8 13 36 44 66, 3 7 18 25 38 55, 4 10 11 27 31 52, 5 29 60 61 64 70, "
        "6 22 23 32 34 47, 9 21 26 42 62 67, 14 20 49 50 65 69, 15 30 33 40 53 58, 16 35 37 43 56 63, "
        "24 28 41 46 57 68",
    ),
}
