"""Data retention: the batched delete that the stores share."""

from landlord.runtime.db.pool import Database

AT_ONCE = 10_000


async def purge(database: Database, table: str, where: str, *arguments: object, at_once: int | None = None) -> None:
    """Delete all matching rows, in batches short enough to block nobody. A locked row is left for the next time."""
    batch = at_once or AT_ONCE
    query = f"""
        WITH gone AS (
            DELETE FROM {table} WHERE ctid = ANY(ARRAY(
                SELECT ctid FROM {table} WHERE {where} LIMIT {batch} FOR UPDATE SKIP LOCKED
            )) RETURNING true
        )
        SELECT count(*) FROM gone
    """
    while await database.fetchval(query, *arguments) == batch:
        pass
