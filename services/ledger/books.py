"""Double-entry bookkeeping, with no I/O: posts each payment to both accounts, and checks the log's balances."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from landlord import v1

CASH, STAKES = v1.Currency.CASH, v1.Currency.STAKES
BOOKED_EVENTS = (v1.Paid, v1.StakesPaid, v1.TallyChanged)


class Purse(NamedTuple):
    """The key of a balance: one currency of one account in one game."""

    game_id: str
    account: str
    currency: v1.Currency


class Posting(NamedTuple):
    """One side of a payment, with the account's balance after it."""

    game_id: str
    account: str
    currency: v1.Currency
    seq: int
    at: datetime
    amount: int
    balance: int
    counterparty: str
    reason: v1.Reason
    square: int | None
    secret_to: list[int]


class Discrepancy(NamedTuple):
    """A balance on which the ledger and the board service disagree."""

    game_id: str
    account: str
    currency: v1.Currency
    seq: int
    in_ledger: int
    on_board: int


class Books:
    """Some games' balances, and what has been entered since they were read."""

    def __init__(self, balances: dict[Purse, int]) -> None:
        self._balances = defaultdict(int, balances)
        self.changed: dict[Purse, int] = {}
        self.postings: list[Posting] = []
        self.discrepancies: list[Discrepancy] = []

    def enter(self, game_id: str, record: v1.Record) -> None:
        """Post a record's payment, if it has one, and check the balances that it states."""
        match event := record.event:
            case v1.Paid():
                self._post(game_id, record, event, CASH, event.square)
                self._audit(Purse(game_id, event.payer, CASH), record, event.payer_balance)
                self._audit(Purse(game_id, event.payee, CASH), record, event.payee_balance)
            case v1.StakesPaid():
                self._post(game_id, record, event, STAKES, square=None)
            case v1.TallyChanged():
                self._audit(Purse(game_id, event.account, STAKES), record, event.stakes)

    def _post(
        self, game_id: str, record: v1.Record, paid: v1.Paid | v1.StakesPaid, currency: v1.Currency, square: int | None
    ) -> None:
        for account, amount, other in ((paid.payer, -paid.amount, paid.payee), (paid.payee, paid.amount, paid.payer)):
            purse = Purse(game_id, account, currency)
            balance = self.changed[purse] = self._balances[purse] = self._balances[purse] + amount
            self.postings.append(
                Posting(*purse, record.seq, record.at, amount, balance, other, paid.reason, square, record.secret_to)
            )

    def _audit(self, purse: Purse, record: v1.Record, on_board: int) -> None:
        # The ledger keeps its own figure. If it took the log's, its books would no longer sum to zero.
        if (in_ledger := self._balances[purse]) != on_board:
            self.discrepancies.append(Discrepancy(*purse, record.seq, in_ledger, on_board))
