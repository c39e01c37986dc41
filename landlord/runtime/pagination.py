"""Cutting a list into pages, each of which fits one NATS message, however large its items."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from landlord import errors

from .bus.messages import encode

PAGE_BYTES = 256 * 1024

_MAX_BIGINT = 2**63 - 1

_Item = TypeVar("_Item")
_Place = TypeVar("_Place")


class Paging:
    def __init__(self, limit: int | None, default: int = 100) -> None:
        self._limit = limit or default
        self.to_read = self._limit + 1
        """One item past the page shows whether there is another page."""

    def cut(self, found: Sequence[_Item], place_of: Callable[[_Item], _Place]) -> tuple[list[_Item], _Place | None]:
        """The page, and the place of its last item if more follow."""
        page = fill_page(found[: self._limit])
        return page, place_of(page[-1]) if len(found) > len(page) else None


def fill_page(items: Iterable[_Item]) -> list[_Item]:
    """The first items that fit. One is always taken, so that a reader gets on."""
    page: list[_Item] = []
    page_bytes = 0
    for item in items:
        page_bytes += len(encode(item))
        if page and page_bytes > PAGE_BYTES:
            break
        page.append(item)
    return page


def number_from_cursor(after: str | None) -> int:
    """The row number before which a list of the newest first goes on. Raises a 422 for a cursor that is none."""
    if after is None:
        return _MAX_BIGINT
    if not (after.isascii() and after.isdigit() and int(after) <= _MAX_BIGINT):
        raise errors.MALFORMED_CURSOR()
    return int(after)
