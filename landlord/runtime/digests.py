"""The moves of many games in one message, for followers. A message for each move would cost more than storing it.

Like any news, a digest may be lost: the board reminds a follower of what it has not acknowledged.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable

import msgspec
from nats.aio.msg import Msg

from landlord import v1

from .bus import Bus
from .calls import encode
from .routing import partition_of, rank

FOLLOWERS = ("ledger", "trading", "matchmaking")

_GATHER_S = 0.02

_decode = msgspec.msgpack.Decoder(list[tuple[str, list[v1.Record]]]).decode


class Digests:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._moves: list[tuple[str, bytes]] = []
        self._sender: asyncio.Task[None] | None = None

    def add(self, game_id: str, records: bytes) -> None:
        """`records` are those of a committed move, as MessagePack."""
        if not self._moves:
            self._sender = asyncio.create_task(self._send_soon())
        self._moves.append((game_id, records))

    async def _send_soon(self) -> None:
        await asyncio.sleep(_GATHER_S)
        moves, self._moves = self._moves, []
        by_replica = defaultdict(list)
        for follower in FOLLOWERS:
            if replicas := self._bus.replicas(follower):
                for move in moves:
                    by_replica[rank(replicas, partition_of(move[0]))[0]].append(move)
        for replica, share in by_replica.items():
            await self._send(replica, share)

    async def _send(self, replica: str, moves: list[tuple[str, bytes]]) -> None:
        """A single move that is too large is left out, and the follower reads it from the log."""
        digest = encode([(game_id, msgspec.Raw(records)) for game_id, records in moves])
        if len(digest) <= self._bus.link.max_message_bytes:
            await self._bus.link.publish(f"digests.{replica}", digest)
        elif half := len(moves) // 2:
            await self._send(replica, moves[:half])
            await self._send(replica, moves[half:])


async def hear_digests(bus: Bus, on_move: Callable[[str, list[v1.Record]], None]) -> None:
    """Hear the moves of the games that fall to this replica."""

    async def on_message(message: Msg) -> None:
        for game_id, records in _decode(message.data):
            on_move(game_id, records)

    await bus.link.subscribe(f"digests.{bus.replica}", on_message)
