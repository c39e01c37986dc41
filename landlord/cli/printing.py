"""Prints lines and tables safely: text is never interpreted as markup or as terminal escape sequences."""

import re
import sys
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

# Control characters, lone surrogates, line separators and bidirectional overrides.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_NEVER_WRAPS = 10_000


def printable(text: str) -> str:
    """Escape the characters that a terminal would interpret, or that its encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text).encode(encoding, "backslashreplace").decode(encoding)


def print_line(line: str) -> None:
    """Print one escaped line, without wrapping it."""
    _console().print(Text(printable(line)), soft_wrap=True)


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a titled table of escaped cells. None is an empty cell."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(Text(printable(heading)), overflow="fold")
    for row in rows:
        table.add_row(*(Text("" if cell is None else printable(str(cell))) for cell in row))
    _console().print(Text(printable(title), "bold green"), table, "", sep="\n")


def _console() -> Console:
    """A console that does not wrap in a pipe, so that rows can be found with grep."""
    return Console(width=None if sys.stdout.isatty() else _NEVER_WRAPS)
