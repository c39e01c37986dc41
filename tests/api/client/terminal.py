"""The command line, run in this process."""

import io
import shlex
from contextlib import redirect_stdout
from typing import NamedTuple

from landlord.cli.commands import app


class Ran(NamedTuple):
    output: str
    error: str | None


def attempt(*words):
    """`error` is what would go to standard error, or the exit status if that is all."""
    stdout = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    try:
        with redirect_stdout(stdout):
            app(list(words))
        error = None
    except SystemExit as stop:
        error = str(stop.code) if stop.code else None
    return Ran(stdout.buffer.getvalue().decode(), error)


def run(line):
    ran = attempt(*shlex.split(line.removeprefix("landlord ")))
    assert ran.error is None, f"{line}\n{ran.output}{ran.error}"
    return ran.output
