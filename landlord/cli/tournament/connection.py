"""Connects a command to the server. The SDK is imported only then, so that `--help` need not wait for it."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from .options import Access

if TYPE_CHECKING:
    from .session import Session


def connect(access: Access) -> "AbstractContextManager[Session]":
    """Open a session. An API, file or `CommandError` failure inside it exits with a one-line message."""
    from .session import open_session

    return open_session(access)
