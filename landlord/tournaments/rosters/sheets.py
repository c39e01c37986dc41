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
    """In place of a cell that holds no usable value: why. That matters only if the cell should hold a name."""


class Dated(str):
    """A cell that a spreadsheet holds as a date or a time, whatever was typed."""


@dataclass(frozen=True)
class Header:
    row: int
    """Counted from 1."""
    name_heading: str
    headings: list[str]


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]
    separator: str | None = None

    def header(self) -> Header | None:
        top = [[heading(cell) for cell in row] for row in self.rows[:_HEADER_WITHIN_ROWS]]
        for wanted in NAME_HEADINGS:
            found = [Header(number, wanted, row) for number, row in enumerate(top, 1) if wanted in row]
            if found:
                return _past_labels(found, self.rows)
        return None


def _past_labels(found: list[Header], rows: list[list[str]]) -> Header:
    """A title may have a line such as `Name:, Spring Open`. Its colon gives it away, if a plainer header follows."""
    plain = (each for each in found if ":" not in rows[each.row - 1][each.headings.index(each.name_heading)])
    return next(plain, found[0])


def heading(cell: str) -> str:
    """` Full_Name: ` is `full name`."""
    visible = "".join(each for each in unicodedata.normalize("NFKC", cell) if unicodedata.category(each) != "Cf")
    return " ".join(re.split(r"[\s_]+", visible.casefold())).strip(" :*")
