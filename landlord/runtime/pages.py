"""Keeping a page within one NATS message, however large its items."""

from collections.abc import Iterable
from typing import TypeVar

from .calls import encode

PAGE_BYTES = 256 * 1024

_Item = TypeVar("_Item")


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
