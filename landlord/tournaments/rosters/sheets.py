"""A sheet of cells, whichever kind of file it came from, and where its header is."""

import re
import unicodedata
from dataclasses import dataclass

MAX_ROWS = 50_000
MAX_COLUMNS = 200

# The first that a header has is the one meant: beside `name`, a column `player` is just another column.
NAME_HEADINGS = ("name", "names", "full name", "player name", "entrant name", "player", "entrant", "participant")
_HEADER_WITHIN_ROWS = 100


class Unreadable(str):
    """Stands for a cell with no usable value, and says why. It is an error only where a name should be."""


class Dated(str):
    """A cell that a spreadsheet holds as a date or a time, whatever was typed."""


@dataclass(frozen=True)
class Header:
    """A sheet's header row: its normalised headings, and which of them heads the names."""

    row: int
    """Counted from 1."""
    name_heading: str
    headings: list[str]


@dataclass(frozen=True)
class Sheet:
    """Rows of text cells. Only delimited text has a `separator`."""

    rows: list[list[str]]
    separator: str | None = None

    def header(self) -> Header | None:
        """Find the header among the first rows, by its name column."""
        top = [[heading(cell) for cell in row] for row in self.rows[:_HEADER_WITHIN_ROWS]]
        for wanted in NAME_HEADINGS:
            found = [Header(number, wanted, row) for number, row in enumerate(top, 1) if wanted in row]
            if found:
                return _past_labels(found, self.rows)
        return None


def _past_labels(found: list[Header], rows: list[list[str]]) -> Header:
    """The first candidate that is not a title's label such as `Name:, Spring Open`, or else the first of all."""
    plain = (each for each in found if ":" not in rows[each.row - 1][each.headings.index(each.name_heading)])
    return next(plain, found[0])


def heading(cell: str) -> str:
    """Normalise a heading, so that ` Full_Name: ` becomes `full name`."""
    visible = "".join(each for each in unicodedata.normalize("NFKC", cell) if unicodedata.category(each) != "Cf")
    return " ".join(re.split(r"[\s_]+", visible.casefold())).strip(" :*")
