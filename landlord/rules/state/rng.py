"""Every die and shuffle comes from a game's seed, so anyone can check them once it is revealed."""

import hmac
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64


def seed_hash(seed: bytes) -> str:
    return sha256(seed).hexdigest()


class Draws:
    """Draw n is the first eight bytes of HMAC-SHA256(seed, n), with n as eight bytes too. Both are big-endian."""

    def __init__(self, seed: bytes, taken: int) -> None:
        self._seed = seed
        self.taken = taken

    def below(self, bound: int) -> int:
        # A draw from the incomplete last stretch would favour small numbers, so it is thrown away.
        fair = _SPAN - _SPAN % bound
        while True:
            draw = int.from_bytes(hmac.digest(self._seed, self.taken.to_bytes(8), "sha256")[:8])
            self.taken += 1
            if draw < fair:
                return draw % bound

    def shuffle(self, cards: list[T]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
