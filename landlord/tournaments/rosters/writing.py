"""Writes CSV for spreadsheets, escaped against formula injection."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | float | None

# Text that already has apostrophes before the sign gets one more, so that reading takes off just what writing put on.
_LIKE_A_FORMULA = re.compile(r"'*(\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n])")


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """Encode rows as CSV, in UTF-8 with a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    # All text is quoted, or a spreadsheet that splits at semicolons would find a formula in `a;=1+1`.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(text).writerow(map(_escape_formula, header))
    writer.writerows(map(_escape_formula, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _escape_formula(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def unescape_formula(text: str) -> str:
    """Remove the apostrophe that `write_csv` puts before text that looks like a formula."""
    return text[1:] if text.startswith("'") and _LIKE_A_FORMULA.match(text) else text
