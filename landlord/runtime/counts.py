"""How many of something each holder has at present."""

from collections.abc import Hashable


class SparseCounter(dict[Hashable, int]):
    """Whoever has none is forgotten, so it is never larger than what it counts."""

    def __missing__(self, holder: Hashable) -> int:
        return 0

    def add(self, holder: Hashable) -> int:
        held = self[holder] = self.get(holder, 0) + 1
        return held

    def remove(self, holder: Hashable) -> None:
        if left := self[holder] - 1:
            self[holder] = left
        else:
            del self[holder]
