"""Idempotency keys of commands: what a move's row keeps, so that a retry is recognised."""

import hashlib
from typing import Any

from msgspec import Struct

from landlord import v1
from landlord.runtime.bus.messages import Call, encode
from landlord.runtime.idempotency import hash_body


class IdempotencyRecord(Struct, gc=False):
    """The hashes of a command's idempotency key and body, and the id of the request that carried it."""

    key_hash: bytes
    body_hash: bytes
    request_id: str

    @property
    def request(self) -> bytes:
        """What a fence blocks: the same for all attempts at one request, but new if the client sends it again."""
        return self.key_hash + self.request_id.encode()


def idempotency_record_for(call: Call[Any], command: v1.SendCommandRequest | None) -> IdempotencyRecord | None:
    """Return a command's record, or None if it has no idempotency key.

    The key is scoped to its caller and its game. Hashed, it has one size whatever characters it holds.
    """
    if command is None or call.key is None:
        return None
    digest = hashlib.sha256(encode((command.game_id, call.player, call.key))).digest()[:16]
    # The prefix keeps a game's keys together in their index, so that play touches few of its pages.
    return IdempotencyRecord(command.game_id[:4].encode() + digest, hash_body(command), call.request_id)
