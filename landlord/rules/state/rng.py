"""Every die and shuffle comes from a game's seed, so anyone can check them once it is revealed."""

from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_BLOCK = 64
_INNER_PAD = bytes(byte ^ 0x36 for byte in range(256))
_OUTER_PAD = bytes(byte ^ 0x5C for byte in range(256))


def seed_hash(seed: bytes) -> str:
    return sha256(seed).hexdigest()


class Draws:
    """Draw n is the first eight bytes of HMAC-SHA256(seed, n), with n as eight bytes too. Both are big-endian.

    The HMAC is spelled out, as in RFC 2104, since under OpenSSL 3 `hmac.digest` takes over twice as long.
    """

    def __init__(self, seed: bytes, taken: int) -> None:
        key = (seed if len(seed) <= _BLOCK else sha256(seed).digest()).ljust(_BLOCK, b"\0")
        self._inner, self._outer = key.translate(_INNER_PAD), key.translate(_OUTER_PAD)
        self.taken = taken

    def below(self, bound: int) -> int:
        # A draw from the incomplete last stretch would favour small numbers, so it is thrown away.
        fair = _SPAN - _SPAN % bound
        while True:
            digest = sha256(self._outer + sha256(self._inner + self.taken.to_bytes(8)).digest()).digest()
            draw = int.from_bytes(digest[:8])
            self.taken += 1
            if draw < fair:
                return draw % bound

    def shuffle(self, cards: list[T]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
