"""Reads and validates a roster's entrants. Anything ambiguous is refused, with its row number."""

import unicodedata
from dataclasses import dataclass

from .delimited import read_delimited
from .error import RosterError
from .footers import is_footer
from .sheets import Dated, Header, Sheet, Unreadable, heading
from .writing import unescape_formula

MAX_ENTRANTS = 10_000
MAX_NAME_LENGTH = 100
_MAX_PLAYER_NAME_LENGTH = 40
_MAX_BYTES = 10_000_000

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


@dataclass(frozen=True)
class RosterRow:
    """One entrant of a roster file."""

    row: int
    """Counted from 1, as a spreadsheet shows it."""
    name: str
    columns: dict[str, str]
    """The row's other cells that are not empty, by their headings in lower case, with spaces for underscores."""


def read_entrants(data: bytes, *, sheet: str | None = None, encoding: str | None = None) -> list[RosterRow]:
    """Like `read_roster`, but with the server's shorter limit on a player's name."""
    rows = read_roster(data, sheet=sheet, encoding=encoding)
    for row in rows:
        if len(row.name) > _MAX_PLAYER_NAME_LENGTH:
            raise RosterError(f"a name may have up to {_MAX_PLAYER_NAME_LENGTH} characters.", row.row)
    return rows


def read_roster(data: bytes, *, sheet: str | None = None, encoding: str | None = None) -> list[RosterRow]:
    """Read the entrants of a CSV or XLSX file. Raises `RosterError`.

    `sheet` and `encoding` are needed only where the file is ambiguous.
    """
    if len(data) > _MAX_BYTES:
        raise RosterError(f"The file is larger than {_MAX_BYTES // 1_000_000} MB.")
    if data.startswith(_OLD_OFFICE):
        raise RosterError("This is an old Excel file (.xls), or one with a password. Save it as plain XLSX or CSV.")
    if not data.strip():
        raise RosterError("The file is empty.")
    if data.startswith(_ZIP):
        from .workbooks import read_workbook  # openpyxl is slow to import.

        return _entrants(_choose(read_workbook(data), sheet))
    if sheet is not None:
        raise RosterError(f"There is no sheet {sheet!r}: the file is not a workbook.")
    return _entrants(read_delimited(data, encoding))


def name_key(name: str) -> str:
    """Normalise a name for comparison, ignoring case, spacing, invisible characters and Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).replace("\u2019", "'")
    return " ".join("".join(each for each in folded if unicodedata.category(each) != "Cf").split())


def _choose(sheets: dict[str, Sheet], wanted: str | None) -> Sheet:
    if wanted is not None:
        if chosen := [sheet for title, sheet in sheets.items() if title.casefold() == wanted.casefold()]:
            return chosen[0]
        raise RosterError(f"There is no sheet {wanted!r}. The workbook has {', '.join(map(repr, sheets))}.")
    headers = {title: header for title, sheet in sheets.items() if (header := sheet.header())}
    filled = {title: header for title, header in headers.items() if any(map(any, sheets[title].rows[header.row :]))}
    if len(filled) > 1:
        places = " and ".join(f"{title!r} (row {header.row})" for title, header in filled.items())
        raise RosterError(f"There are names on the sheets {places}. Say which sheet is the roster.")
    return next((sheets[title] for title in filled or headers or sheets), Sheet([]))


def _entrants(sheet: Sheet) -> list[RosterRow]:
    header = _header(sheet)
    entrants: dict[str, RosterRow] = {}
    for number, cells in enumerate(sheet.rows[header.row :], header.row + 1):
        if not any(name_key(cell).strip("`") for cell in cells):  # Pasted text may end in a code fence.
            continue
        if sheet.separator and any(cell.strip() for cell in cells[len(header.headings) :]):
            advice = f"If {sheet.separator!r} is part of a name, put the name in double quotes."
            raise RosterError(f"there are more cells than the header in row {header.row} has. {advice}", number)
        entrant = _entrant(number, cells, header)
        if (earlier := entrants.setdefault(name_key(entrant.name), entrant)) is not entrant:
            reason = f"{entrant.name!r} is a duplicate of row {earlier.row}. Remove one, or make the names differ."
            raise RosterError(reason, number)
        if len(entrants) > MAX_ENTRANTS:
            raise RosterError(f"a roster holds at most {MAX_ENTRANTS:,} entrants.", number)
    if not entrants:
        raise RosterError("there are no names below this header.", header.row)
    _refuse_footer(rows := list(entrants.values()))
    return rows


def _refuse_footer(rows: list[RosterRow]) -> None:
    """Refuse a total or a footer in the last row, or in any row after the last empty one."""
    gaps = (place for place in reversed(range(1, len(rows))) if rows[place].row > rows[place - 1].row + 1)
    for row in rows[next(gaps, -1) :]:
        if is_footer(row.name, list(row.columns.values())):
            reason = f"{row.name!r} looks like a sum or a footer, not an entrant. Remove the row, or move it up."
            raise RosterError(reason, row.row)


def _header(sheet: Sheet) -> Header:
    header = sheet.header()
    if header is None:
        number, cells = next(((number, row) for number, row in enumerate(sheet.rows, 1) if any(row)), (1, []))
        found = ", ".join(repr(cell[:40]) for cell in cells[:8]) or "nothing"
        raise RosterError(f"no column is headed 'name'. This row has {found}. Put 'name' above the names.", number)
    if header.headings.count(header.name_heading) > 1:
        raise RosterError(f"more than one column is headed {header.name_heading!r}. Rename the others.", header.row)
    return header


def _entrant(number: int, cells: list[str], header: Header) -> RosterRow:
    row = dict(zip(header.headings, cells, strict=False))
    name = _name(number, row.pop(header.name_heading, ""))
    if heading(name) == header.name_heading:
        raise RosterError(f"this looks like a second header, after row {header.row}. Remove one.", number)
    usable = {title: cell.strip() for title, cell in row.items() if title and not isinstance(cell, Unreadable)}
    return RosterRow(number, name, {title: unescape_formula(cell) for title, cell in usable.items() if cell})


def _name(number: int, cell: str) -> str:
    if isinstance(cell, Unreadable):
        raise RosterError(cell, number)
    if isinstance(cell, Dated):
        raise RosterError(f"the name is a date or a time ({cell}). Format the cell as text and type it again.", number)
    name = unicodedata.normalize("NFC", " ".join(unescape_formula(cell.strip()).translate(_INVISIBLE).split()))
    if not name_key(name):
        raise RosterError("the name is missing. Fill it in, or remove the row.", number)
    if len(cell.strip().splitlines()) > 1:
        raise RosterError(f"the name {cell[:60]!r} has several lines. Give each entrant a row, on one line.", number)
    if len(name) > MAX_NAME_LENGTH:
        raise RosterError(f"the name {name[:20]!r}... is longer than {MAX_NAME_LENGTH} characters.", number)
    if any(unicodedata.category(each) in ("Cc", "Cs") or each == "\ufffd" for each in name):
        raise RosterError(f"the name {name!r} has a control character, or a damaged one. Type it again.", number)
    return name
