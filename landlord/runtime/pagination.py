"""Cursor pagination. Pages are limited in bytes too, so that each fits one NATS message however large its items."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from landlord import errors

from .bus.messages import encode

PAGE_BYTES = 256 * 1024

_MAX_BIGINT = 2**63 - 1

_Item = TypeVar("_Item")
_Cursor = TypeVar("_Cursor")


class Paging:
    """The page size of one request: read `to_read` items, and pass them to `cut`."""

    def __init__(self, limit: int | None, default: int = 100) -> None:
        self._limit = limit or default
        self.to_read = self._limit + 1
        """One item past the page shows whether there is another page."""

    def cut(self, found: Sequence[_Item], cursor_of: Callable[[_Item], _Cursor]) -> tuple[list[_Item], _Cursor | None]:
        """Return the page, and the cursor of its last item if more follow."""
        page = fill_page(found[: self._limit])
        return page, cursor_of(page[-1]) if len(found) > len(page) else None


def fill_page(items: Iterable[_Item]) -> list[_Item]:
    """Return the first items that fit `PAGE_BYTES`, and always one, so that a reader makes progress."""
    page: list[_Item] = []
    page_bytes = 0
    for item in items:
        page_bytes += len(encode(item))
        if page and page_bytes > PAGE_BYTES:
            break
        page.append(item)
    return page


def number_from_cursor(after: str | None) -> int:
    """Return the row number below which a newest-first list continues. Raises a 422 for a malformed cursor."""
    if after is None:
        return _MAX_BIGINT
    if not (after.isascii() and after.isdigit() and int(after) <= _MAX_BIGINT):
        raise errors.MALFORMED_CURSOR()
    return int(after)
