"""Telling the operator where the ledger and the board disagree."""

from prometheus_client import Counter

from landlord.runtime.logs import log

from .store import Store

_DISCREPANCIES = Counter("landlord_ledger_discrepancies_total", "Balances on which the ledger and the board differ.")


async def report_discrepancies(store: Store) -> None:
    """Works from what is committed, since a batch that is rolled back and retried finds the same ones again."""
    for discrepancy in await store.take_unreported():
        _DISCREPANCIES.inc()
        particulars = discrepancy._asdict()
        log.error("the ledger and the board disagree", game=particulars.pop("game_id"), **particulars)
