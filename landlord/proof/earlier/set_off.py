"""A trade between a debtor and its creditor, whose cash is today set against the debt."""

from collections import Counter
from collections.abc import Iterator, Sequence

from landlord import rules, v1
from landlord.rules.engine.move import Move
from landlord.rules.engine.snapshots import copy_of
from landlord.rules.market.terms import sides
from landlord.rules.state.accounts import account, seat_of

from ..log import DoesNotFollowError
from .subject import Subject, emit

_MONEY = (v1.Paid, v1.DebtOpened, v1.DebtClosed, v1.DebtSetOff)

_Transfer = tuple[str, str, int, v1.Reason, int | None]


class SetOff(Subject):
    """Checks a trade from before set-offs: the money may go another way, but each account must end as it does today."""

    def settled(self, records: Sequence[v1.Record]) -> list[v1.Record]:
        """Leave out payments, debts and tokens."""
        # Among sore losers a payment earns a token, so those follow the payments' order.
        return [record for record in records if not isinstance(record.event, (*_MONEY, v1.TokensChanged))]

    def play(self, move: Move, records: Sequence[v1.Record]) -> None:
        """Apply the records, requiring that the offer or a debt calls for each payment, and that all add up."""
        unpaid = Counter(self._amounts_due())
        shares: list[_Transfer] = []
        for record in records:
            match event := record.event:
                case v1.Paid() if _transfer(event) in shares:
                    shares.remove(_transfer(event))
                case v1.Paid() if unpaid[_transfer(event)] > 0:
                    unpaid[_transfer(event)] -= 1
                case v1.DebtOpened(debt=debt) if unpaid[_transfer(debt)] > 0:
                    pass
                case v1.Paid() | v1.DebtOpened() | v1.DebtSetOff():
                    raise DoesNotFollowError(record.seq, "neither the offer nor a debt calls for this amount")
            emit(move, record)
            if isinstance(event, v1.Paid):
                shares += _shares_of(move, event)
        if shares or _equity(move.game, records) != _equity(self.today, self.todays_records):
            raise DoesNotFollowError(records[0].seq, "its payments do not add up to the offer and the debts")

    def _amounts_due(self) -> Iterator[_Transfer]:
        """The debts that were open, the offer's own money, and whatever else the move charges today."""
        yield from map(_transfer, self.before.debts)
        for record in self.todays_records:
            match event := record.event:
                case v1.OfferAccepted(offer=offer):
                    for giver, bundle, taker in sides(offer):
                        yield account(giver), account(taker), bundle.cash, v1.Reason.TRADE, None
                        yield account(giver), account(taker), bundle.loan, v1.Reason.LOAN, None
                case v1.Paid() if event.reason not in (v1.Reason.TRADE, v1.Reason.LOAN, v1.Reason.RENT_SHARE):
                    yield _transfer(event)
                case v1.DebtOpened(debt=debt) if debt.reason is not v1.Reason.RENT_SHARE:
                    yield _transfer(debt)


def _transfer(money: v1.Paid | v1.Debt) -> _Transfer:
    parties = (money.payer, money.payee) if isinstance(money, v1.Paid) else (account(money.debtor), money.creditor)
    return *parties, money.amount, money.reason, money.square


def _shares_of(move: Move, paid: v1.Paid) -> list[_Transfer]:
    """Return what today's rules pass on from a payment that has just been made, such as a partner's share of rent."""
    if (payer := seat_of(paid.payer)) is None:
        return []
    probe = Move(copy_of(move.game), move.now, move.by)
    payment = v1.Debt(debtor=payer, creditor=paid.payee, amount=paid.amount, reason=paid.reason, square=paid.square)
    probe.book.paid(probe, payment)
    return [_transfer(record.event) for record in probe.records if isinstance(record.event, v1.Paid)]


def _equity(game: rules.Game, records: Sequence[v1.Record]) -> dict[str, int]:
    """What each account has gained in a move, plus what it is owed and less what it owes, but for partners' shares."""
    payments = [record.event for record in records if isinstance(record.event, v1.Paid)]
    equity: Counter[str] = Counter()
    for payer, payee, amount, reason, _ in [*map(_transfer, payments), *map(_transfer, game.debts)]:
        if reason is not v1.Reason.RENT_SHARE:
            equity[payer] -= amount
            equity[payee] += amount
    return {name: amount for name, amount in equity.items() if amount}
