"""Batching of many games' moves into one message for followers. A message for each would cost more than storing it.

A batch may be lost: the board service's outbox reminds a follower of what it has not acknowledged.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable

import msgspec

from landlord import v1

from ..bus.client import Bus
from ..bus.messages import encode
from ..bus.nats_patches.fast_path import Message
from ..bus.partitioning import partition_of, rank

FOLLOWERS = ("ledger", "trading", "matchmaking")

_GATHER_S = 0.02
_MAX_GATHER_S = 0.2

_Move = tuple[str, msgspec.Raw]

_decode = msgspec.msgpack.Decoder(list[tuple[str, list[v1.Record]]]).decode


class MoveBatcher:
    """Gathers committed moves for a moment, and sends each follower's replica those of its own games."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._moves: list[_Move] = []

    def add(self, game_id: str, records: bytes) -> None:
        """Add a committed move's records, as MessagePack, to the next batch."""
        if not self._moves:
            # More replicas make more batches of the same moves, unless each waits for longer.
            replicas = max(len(self._bus.replicas(follower)) for follower in FOLLOWERS)
            asyncio.get_running_loop().call_later(min(_GATHER_S * replicas, _MAX_GATHER_S), self._flush)
        self._moves.append((game_id, msgspec.Raw(records)))

    def _flush(self) -> None:
        moves, self._moves = self._moves, []
        for follower in FOLLOWERS:
            for replica, share in _by_replica(moves, self._bus.replicas(follower)).items():
                self._send(replica, share)

    def _send(self, replica: str, moves: list[_Move]) -> None:
        """Send a batch, split if too large. The follower reads from the log any move that is too large alone."""
        if len(batch := encode(moves)) <= self._bus.connection.max_message_bytes:
            self._bus.connection.publish(f"digests.{replica}", batch)
        elif half := len(moves) // 2:
            self._send(replica, moves[:half])
            self._send(replica, moves[half:])


def _by_replica(moves: list[_Move], replicas: tuple[str, ...]) -> dict[str, list[_Move]]:
    if len(replicas) < 2:
        return dict.fromkeys(replicas, moves)
    shares = defaultdict(list)
    for move in moves:
        shares[rank(replicas, partition_of(move[0]))[0]].append(move)
    return shares


async def subscribe_to_batches(bus: Bus, on_move: Callable[[str, list[v1.Record]], None]) -> None:
    """Call `on_move` for each move in the batches that are sent to this replica."""

    def on_message(message: Message) -> None:
        for game_id, records in _decode(message.data):
            on_move(game_id, records)

    await bus.connection.subscribe(f"digests.{bus.replica}", on_message)
