"""The metric of how long a move takes to reach the books."""

from prometheus_client import Histogram

from landlord import v1
from landlord.runtime.clock import clock
from landlord.runtime.db.pool import Connection

from .store import post_records

_LAG = Histogram(
    "landlord_ledger_lag_seconds",
    "From a move until the ledger posts it: the oldest move of each game in a batch.",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300),
)


async def post_and_time(connection: Connection, games: dict[str, list[v1.Record]]) -> None:
    """Post a batch of records, and observe each game's lag."""
    await post_records(connection, games)
    now = clock.now()
    for records in games.values():
        _LAG.observe(max((now - records[0].at).total_seconds(), 0))
