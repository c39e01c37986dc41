"""The encoding of a file that does not say."""

from charset_normalizer import from_bytes

from .error import RosterError


def guess_encoding(data: bytes) -> str:
    match = from_bytes(data).best()
    if match is None:
        raise RosterError("The file is neither CSV nor XLSX.")
    return match.encoding
