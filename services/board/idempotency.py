"""What a move's row keeps of the command behind it, so that a repeat can be told."""

import hashlib
from typing import Any

from msgspec import Struct

from landlord import v1
from landlord.runtime.bus.messages import Call, encode
from landlord.runtime.idempotency import hash_body


class IdempotencyRecord(Struct, gc=False):
    key_hash: bytes
    body_hash: bytes
    request_id: str

    @property
    def request(self) -> bytes:
        """The same for all attempts at one request. A client that sends it again makes another."""
        return self.key_hash + self.request_id.encode()


def idempotency_record_for(call: Call[Any], command: v1.SendCommandRequest | None) -> IdempotencyRecord | None:
    """A key is scoped to its caller and its game. As a digest it has one size, whatever characters it holds."""
    if command is None or call.key is None:
        return None
    digest = hashlib.sha256(encode((command.game_id, call.player, call.key))).digest()[:16]
    # The prefix keeps a game's keys together in their index, so that play touches few of its pages.
    return IdempotencyRecord(command.game_id[:4].encode() + digest, hash_body(command), call.request_id)
