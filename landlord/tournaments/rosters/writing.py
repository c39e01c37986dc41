"""CSV for spreadsheets, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | float | None

# Text that already has apostrophes before the sign gets one more, so that reading takes off just what writing put on.
_LIKE_A_FORMULA = re.compile(r"'*(\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n])")


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    # All text is quoted, or a spreadsheet that splits at semicolons would find a formula in `a;=1+1`.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(text).writerow(map(_guard, header))
    writer.writerows(map(_guard, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _guard(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _LIKE_A_FORMULA.match(text) else text
