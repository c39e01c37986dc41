"""Cursor pagination."""

from typing import Any

from .requests import Fields, Operation


def items_of(operation: Operation, page: Any) -> list[Any]:
    """A page's items, or the page itself if it has no single list of them."""
    if operation.items is None:
        return [page]
    items: list[Any] = getattr(page, operation.items)
    # Where the pages go back in time, so do the items.
    return items[::-1] if hasattr(page, "next_before") else items


def next_fields(operation: Operation, fields: Fields, page: Any) -> Fields | None:
    """The request's fields for the next page, or None after the last."""
    for cursor in ("after", "before"):
        if hasattr(page, f"next_{cursor}"):
            position = getattr(page, f"next_{cursor}")
            return None if position is None else {**fields, cursor: position}
    records = items_of(operation, page)
    return {**fields, "after": records[-1].seq} if records and records[-1].seq < page.seq else None
