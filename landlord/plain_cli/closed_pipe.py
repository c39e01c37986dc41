"""Ends a command without a traceback when the reader of its output, such as `head`, has had enough."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

PIPE_CLOSED = 141
"""What a shell reports for a program that SIGPIPE ends. It is not 0, since the command may have been about to fail."""


@contextmanager
def quiet_on_closed_pipe() -> Iterator[None]:
    """Exit with `PIPE_CLOSED` if nobody reads what the block prints."""
    try:
        try:
            yield
        finally:
            print(end="", flush=True)
    except BrokenPipeError:
        # Python flushes once more at exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(PIPE_CLOSED)
