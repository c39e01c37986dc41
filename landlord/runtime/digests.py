"""The moves of many games in one message, for followers. A message for each move would cost more than storing it.

Like any news, a digest may be lost: the board reminds a follower of what it has not acknowledged.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable

import msgspec

from landlord import v1

from .brisk import Message
from .bus import Bus
from .calls import encode
from .routing import partition_of, rank

FOLLOWERS = ("ledger", "trading", "matchmaking")

_GATHER_S = 0.02

_decode = msgspec.msgpack.Decoder(list[tuple[str, list[v1.Record]]]).decode


class Digests:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._moves: list[tuple[str, msgspec.Raw]] = []

    def add(self, game_id: str, records: bytes) -> None:
        """`records` are those of a committed move, as MessagePack."""
        if not self._moves:
            asyncio.get_running_loop().call_later(_GATHER_S, self._share_out)
        self._moves.append((game_id, msgspec.Raw(records)))

    def _share_out(self) -> None:
        moves, self._moves = self._moves, []
        partitions = [partition_of(game_id) for game_id, _ in moves]
        by_replica = defaultdict(list)
        for follower in FOLLOWERS:
            if replicas := self._bus.replicas(follower):
                for move, partition in zip(moves, partitions, strict=True):
                    by_replica[rank(replicas, partition)[0]].append(move)
        for replica, share in by_replica.items():
            self._send(replica, share)

    def _send(self, replica: str, moves: list[tuple[str, msgspec.Raw]]) -> None:
        """A single move that is too large is left out, and the follower reads it from the log."""
        if len(digest := encode(moves)) <= self._bus.link.max_message_bytes:
            self._bus.link.publish(f"digests.{replica}", digest)
        elif half := len(moves) // 2:
            self._send(replica, moves[:half])
            self._send(replica, moves[half:])


async def hear_digests(bus: Bus, on_move: Callable[[str, list[v1.Record]], None]) -> None:
    """Hear the moves of the games that fall to this replica."""

    def on_message(message: Message) -> None:
        for game_id, records in _decode(message.data):
            on_move(game_id, records)

    await bus.link.subscribe(f"digests.{bus.replica}", on_message)
