"""A health check for commits, which finds out when they work again though no player may be trying.

A full disk or a locked table can refuse moves while it lets pings and pulses through. The only sure test is the
commit that failed, so that is repeated, and rolled back, until it passes.
"""

from landlord.runtime.db.pool import Database, DatabaseOutage, DryRun
from landlord.runtime.impairment import Impairment

from .store import NewMove, Store

PROBE_S = 0.25


class CommitProbe:
    """Keeps this replica impaired from a failed commit until a dry run of that commit passes."""

    def __init__(self, database: Database, impairment: Impairment) -> None:
        self._dry_store = Store(DryRun(database))
        self._impairment = impairment
        self._failed: NewMove | None = None

    def note_failure(self, move: NewMove, outage: DatabaseOutage) -> None:
        """Mark the replica as impaired, and keep the move to probe with."""
        self._failed = move
        self._impairment.is_held = True
        self._impairment.note(outage.cause)

    async def probe(self) -> None:
        """Retry the last failed commit, if there is one, and roll it back."""
        if (move := self._failed) is None:
            return
        self._failed = None
        try:
            await self._dry_store.commit([move])
        except DatabaseOutage as outage:
            self.note_failure(move, outage)
        finally:
            self._impairment.is_held = self._failed is not None
