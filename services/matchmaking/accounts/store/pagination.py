"""Keyset pagination in SQL: rows in the order of one column, whose last value is the cursor."""

from collections.abc import Callable
from typing import TypeVar

import asyncpg

from landlord import v1
from landlord.runtime.db.pool import Connection
from landlord.runtime.pagination import Paging

PageRequest = v1.ListApiKeysRequest | v1.ListAppsRequest | v1.ListAppUsersRequest | v1.ListBlocksRequest
_Item = TypeVar("_Item")


async def read_page(
    connection: Connection,
    query: str,
    whose: str,
    column: str,
    request: PageRequest,
    present: Callable[[asyncpg.Record], _Item],
) -> tuple[list[_Item], str | None]:
    """Read a page of items, and the next cursor. `query` ends in its WHERE clause, and takes `whose` as $1."""
    paging, paged = Paging(request.limit), f"{query} AND {column} > $2 ORDER BY {column} LIMIT $3"
    rows = await connection.fetch(paged, whose, request.after or "", paging.to_read)
    page, after = paging.cut([(row[column], present(row)) for row in rows], lambda placed: placed[0])
    return [item for _, item in page], after
