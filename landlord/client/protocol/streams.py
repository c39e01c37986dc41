"""Parses server-sent events, and tracks where to resume."""

from collections.abc import Iterator
from typing import Any

from .replies import decode, read_problem


class Reader:
    """An incremental parser for one stream, across any number of reconnections."""

    def __init__(self, kind: Any, after: int | None) -> None:
        self._kind = kind
        self.after = after
        self.begin()

    def begin(self) -> None:
        """Start a new connection, dropping any partial event. The server sends it again."""
        self._rest = b""
        self._fields: dict[bytes, bytes] = {}

    def feed(self, chunk: bytes) -> Iterator[Any]:
        """Yield the updates that this chunk completes. Raises `ApiError` for a problem on the stream."""
        # As bytes, since a name may hold characters that Python's text would take for the end of a line.
        *lines, self._rest = (self._rest + chunk).split(b"\n")
        for line in lines:
            if line := line.removesuffix(b"\r"):
                name, _, value = line.partition(b":")
                before = self._fields.get(name, b"") if name == b"data" else b""
                self._fields[name] = before + value.removeprefix(b" ")
            else:
                fields, self._fields = self._fields, {}
                yield from self._dispatch(fields)

    def _dispatch(self, fields: dict[bytes, bytes]) -> Iterator[Any]:
        name, data = fields.get(b"event", b"message"), fields.get(b"data")
        if data and name == b"problem":
            raise read_problem(data)
        if data and name == b"message":
            update = decode(self._kind, data)
            if fields.get(b"id", b"").isdigit():
                self.after = int(fields[b"id"])
            yield update
