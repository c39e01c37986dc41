"""Serialisation of the event log. A log is kept for good, so each row says which format it is in."""

import zlib
from contextlib import suppress

import msgspec

from landlord import errors, v1

LOG_FORMAT = 1
"""MessagePack, with fields by name. New events and optional fields fit it; a rename needs a new format and reader."""

PACKED_FORMAT = 2
"""A run of an archived game's moves in one row: each with its format and its bytes as they were, and all deflated."""

_READERS = {1: msgspec.msgpack.Decoder(list[v1.Record]).decode}

_read_packed = msgspec.msgpack.Decoder(list[tuple[int, bytes]]).decode

write_events = msgspec.msgpack.Encoder().encode


def read_events(log_format: int, events: bytes) -> list[v1.Record]:
    """Decode one move's records. Raises a 503 if a newer release wrote what this one cannot read."""
    if log_format in _READERS:
        # Sound MessagePack that does not fit the types has an event or a value that this release has not heard of.
        with suppress(msgspec.ValidationError):
            return _READERS[log_format](events)
    raise errors.UNAVAILABLE_NEWER_LOG()


def pack_moves(moves: list[tuple[int, bytes]]) -> bytes:
    """Compress moves, each given as its format and its bytes, into one row of `PACKED_FORMAT`."""
    return zlib.compress(msgspec.msgpack.encode(moves))


def write_moves(log_format: int, moves: list[list[v1.Record]]) -> tuple[int, bytes]:
    """Return the format and the bytes of a row that replaces one in `log_format`: packed, if that one was."""
    if log_format == PACKED_FORMAT:
        return PACKED_FORMAT, pack_moves([(LOG_FORMAT, write_events(move)) for move in moves])
    (move,) = moves
    return LOG_FORMAT, write_events(move)


def read_moves(log_format: int, row: bytes) -> list[list[v1.Record]]:
    """Decode a row of any format into its moves."""
    moves = _read_packed(zlib.decompress(row)) if log_format == PACKED_FORMAT else [(log_format, row)]
    return [read_events(*move) for move in moves]
