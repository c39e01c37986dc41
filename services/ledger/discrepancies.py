"""Reporting the balances on which the ledger and the board service disagree."""

from prometheus_client import Counter

from landlord.runtime.logs import log

from .store import Store

_DISCREPANCIES = Counter("landlord_ledger_discrepancies_total", "Balances on which the ledger and the board differ.")


async def report_discrepancies(store: Store) -> None:
    """Log and count each new discrepancy.

    They are read from Postgres, since a batch that is rolled back and retried finds the same ones again.
    """
    for discrepancy in await store.take_unreported():
        _DISCREPANCIES.inc()
        details = discrepancy._asdict()
        log.error("the ledger and the board disagree", game=details.pop("game_id"), **details)
