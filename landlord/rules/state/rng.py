"""The seeded random number generator behind every die and shuffle. Anyone can check them once the seed is revealed."""

import hmac
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64


def seed_hash(seed: bytes) -> str:
    """Return the hash that commits a game to its seed from the start."""
    return sha256(seed).hexdigest()


@lru_cache(maxsize=64)
def _keyed(seed: bytes) -> hmac.HMAC:
    """Copying a keyed HMAC is cheaper than keying another."""
    return hmac.new(seed, digestmod="sha256")


class Draws:
    """A seed's stream of random numbers, of which `taken` have been used.

    Draw n is the first eight bytes of HMAC-SHA256(seed, n), with n as eight bytes too. Both are big-endian.
    """

    def __init__(self, seed: bytes, taken: int) -> None:
        self._keyed = _keyed(seed)
        self.taken = taken

    def below(self, bound: int) -> int:
        """Draw a uniform integer from 0 up to, but not including, `bound`."""
        # A draw from the incomplete last stretch would favour small numbers, so it is thrown away.
        fair = _SPAN - _SPAN % bound
        while True:
            keyed = self._keyed.copy()
            keyed.update(self.taken.to_bytes(8))
            draw = int.from_bytes(keyed.digest()[:8])
            self.taken += 1
            if draw < fair:
                return draw % bound

    def shuffle(self, cards: list[T]) -> None:
        """Shuffle in place, by Fisher-Yates."""
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
