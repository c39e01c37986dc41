"""Partitioning of games over replicas, by rendezvous hashing.

Every process computes it alone, and those that know the same replicas agree.
"""

import hashlib
import zlib
from functools import lru_cache

# It is part of every announcement's subject, so all processes must agree on it.
PARTITIONS = 256


def partition_of(game_id: str) -> int:
    """Return a game's partition."""
    return zlib.crc32(game_id.encode()) % PARTITIONS


@lru_cache(maxsize=16 * PARTITIONS)
def rank(replicas: tuple[str, ...], partition: int) -> tuple[str, ...]:
    """Return the replicas in the order to try them. One that comes or goes moves only its own partitions."""
    return tuple(sorted(replicas, key=lambda replica: hashlib.sha256(f"{replica} {partition}".encode()).digest()))


@lru_cache(maxsize=16)
def share_of(replica: str, replicas: tuple[str, ...]) -> frozenset[int]:
    """Return the partitions for which a replica ranks first."""
    return frozenset(partition for partition in range(PARTITIONS) if rank(replicas, partition)[0] == replica)
