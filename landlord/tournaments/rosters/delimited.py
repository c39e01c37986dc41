"""Reads CSV and other delimited text, detecting its encoding and separator."""

import codecs
import csv
import io
import re

from .error import RosterError
from .sheets import MAX_COLUMNS, MAX_ROWS, Sheet

_SEPARATORS = ",;\t|"
_EXCELS_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


def read_delimited(data: bytes, encoding: str | None) -> Sheet:
    """Parse delimited text into a sheet. A byte-order mark overrides `encoding`. Raises `RosterError`."""
    text = _decode(data, encoding).lstrip("\ufeff").rstrip("\x1a")
    if hint := _EXCELS_HINT.match(text):
        return _split(text[hint.end() :], hint[1])
    # The right separator is the one that cuts the header into the most columns.
    widths = {separator: _header_width(text, separator) for separator in _SEPARATORS}
    return _split(text, max(widths, key=widths.__getitem__))


def _decode(data: bytes, encoding: str | None) -> str:
    encoding = next((name for bom, name in _BYTE_ORDER_MARKS.items() if data.startswith(bom)), encoding)
    if encoding is None:
        from .encodings import guess_encoding

        encoding = guess_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        row = data[: error.start].decode(encoding, errors="replace").count("\n") + 1
        raise RosterError(f"this is not {encoding} text. Save the file as CSV UTF-8.", row) from None
    except (LookupError, ValueError):
        raise RosterError(f"There is no text encoding called {encoding!r}.") from None


def _header_width(text: str, separator: str) -> int:
    rows = csv.reader(io.StringIO(text[:50_000], newline=""), delimiter=separator, skipinitialspace=True)
    header = Sheet(list(rows)).header()
    return len(header.headings) if header else 0


def _split(text: str, separator: str) -> Sheet:
    if separator not in _SEPARATORS + ":":
        raise RosterError(f"{separator!r} cannot separate columns. Use a comma, a semicolon or a tab.", 1)
    rows: list[list[str]] = []
    try:
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True):
            rows.append(row[:MAX_COLUMNS])
            if len(rows) > MAX_ROWS:
                raise RosterError(f"The file has more than {MAX_ROWS:,} rows.")
    except csv.Error:
        raise RosterError("a cell is too long. Is a quotation mark left open?", len(rows) + 1) from None
    _refuse_open_quote(text, separator)
    return Sheet(rows, separator)


def _refuse_open_quote(text: str, separator: str) -> None:
    """Refuse an unclosed quote, which would swallow every row below it. A sentinel last line detects it."""
    rows = list(csv.reader(io.StringIO(f"{text}\nend", newline=""), delimiter=separator, skipinitialspace=True))
    if rows[-1] != ["end"]:
        raise RosterError("a quotation mark is opened and never closed.", len(rows))
