"""Redacting names from stored replies. A reply outlasts an erasure, since it is what stops a second attempt."""

from collections.abc import Iterator
from typing import Any

import msgspec

from landlord.rules.state.player_ids import DELETED_NAME
from landlord.runtime.bus.messages import encode

_ERASED = {"name": DELETED_NAME, "username": None, "app_user": None, "title": None, "message": None}
_OWNERS = ("id", "player", "host")


def named_in(reply: bytes) -> list[str] | None:
    """Return the ids of the owners of the names and titles in an encoded reply, or None if it has none."""
    return list({owner for _, owners in _named_parts(msgspec.msgpack.decode(reply)) for owner in owners}) or None


def private_to(player: str | None) -> str:
    """What `named` holds for a reply that is deleted whole with its caller, who can then send no repeat."""
    return f"private:{player}"


def redacted(reply: bytes, owner: str) -> bytes:
    """Return an encoded reply with one owner's names and titles blanked."""
    fields = msgspec.msgpack.decode(reply)
    for part, owners in _named_parts(fields):
        if owner in owners:
            part |= {field: blank for field, blank in _ERASED.items() if part.get(field)}
    return encode(fields)


def _named_parts(value: object, host: str | None = None) -> Iterator[tuple[dict[str, Any], list[str]]]:
    """Each part that has a name or a title, with the ids of its owners. A bot's name is its host's."""
    if isinstance(value, dict):
        host = value.get("host") or value.get("challenger") or host
        if any(map(value.get, _ERASED)):
            owners = [*map(value.get, _OWNERS), host if value.get("bot") else None]
            yield value, [owner for owner in owners if isinstance(owner, str)]
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            if isinstance(each, dict | list):
                yield from _named_parts(each, host)
