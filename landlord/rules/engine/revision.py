"""The revision of the rules, and the suffix of a seed that ties a game to it.

A game of an earlier revision is verified less strictly. So a seed ends with its game's revision, and the hash that is
published at the start commits to both.
"""

REVISION = 1
"""Raise it when a command or a clock gives other events than before, or a command that was allowed is refused."""

_MARK = b"rules:"
_REVISION_BYTES = 2
_MARK_BYTES = len(_MARK) + _REVISION_BYTES


def mark_seed(random_bytes: bytes) -> bytes:
    """Return a seed of the same length whose last eight bytes state today's revision."""
    return random_bytes[:-_MARK_BYTES] + _MARK + REVISION.to_bytes(_REVISION_BYTES)


def marked_revision(seed: bytes) -> int | None:
    """Return the revision that a seed states, if it states one."""
    is_marked = seed[-_MARK_BYTES:-_REVISION_BYTES] == _MARK
    return int.from_bytes(seed[-_REVISION_BYTES:]) if is_marked else None
