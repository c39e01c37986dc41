"""Pages of rows in the order of one column, whose last value is where the next page starts."""

import asyncpg

from landlord import v1
from landlord.runtime.database import Connection

_PAGE = 100

_Request = v1.ListApiKeysRequest | v1.ListAppsRequest | v1.ListAppUsersRequest | v1.ListBlocksRequest


async def read_page(
    connection: Connection, query: str, whose: str, column: str, request: _Request
) -> tuple[list[asyncpg.Record], str | None]:
    """The rows, and `next_after`. `query` ends in its WHERE clause, and takes `whose` as $1."""
    limit = request.limit or _PAGE
    paged = f"{query} AND {column} > $2 ORDER BY {column} LIMIT $3"
    rows = await connection.fetch(paged, whose, request.after or "", limit + 1)
    return rows[:limit], rows[limit - 1][column] if len(rows) > limit else None
