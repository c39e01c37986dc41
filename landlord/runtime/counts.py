"""Counting what each holder has at present, such as its connections or its waiting commands."""

from collections.abc import Hashable


class SparseCounter(dict[Hashable, int]):
    """A counter that deletes a holder at zero, so that it is never larger than what it counts."""

    def __missing__(self, holder: Hashable) -> int:
        return 0

    def add(self, holder: Hashable) -> int:
        """Add one to a holder's count, and return the new count."""
        held = self[holder] = self.get(holder, 0) + 1
        return held

    def remove(self, holder: Hashable) -> None:
        """Take one from a holder's count."""
        if left := self[holder] - 1:
            self[holder] = left
        else:
            del self[holder]
