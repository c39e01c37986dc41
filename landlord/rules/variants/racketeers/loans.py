"""`bank_loans` and `player_loans`: taking them and paying them back."""

from collections.abc import Iterator

from msgspec.structs import replace

from landlord import errors, v1

from ...classic.debt import raisable, still_to_pay
from ...classic.rulebook import Rulebook
from ...engine.commands import Plan, command, require_cash, require_no_auction
from ...engine.move import Move
from ...market.terms import outlays, sides
from ...narration import party
from ...state.accounts import BANK, account
from ...state.board import GO
from ...state.game import Game
from ...state.quotas import Quota, is_used_up, require_quota
from .power_roll import power_roll

MAX_FROM_THE_BANK = 1000
LAPS_UNTIL_DUE = 2
STAKES_FOR_A_LOAN = range(1, 21)


@command(v1.Borrow, needs=("bank_loans", True))
def borrow(game: Game, seat: int, action: v1.Borrow) -> Plan:
    money, least = game.board.money, _min_loan(game, seat)
    if game.turn != seat and not game.debt_of(seat):
        raise errors.NOT_YOUR_TURN_TO_BORROW()
    if any(loan.lender == BANK for loan in _loans_of(game, seat)):
        raise errors.ALREADY_BORROWED(seat=seat)
    if not game.debt_of(seat):
        require_quota(game, Quota.LOANS, seat)
    if not 1 <= action.amount <= MAX_FROM_THE_BANK:
        raise errors.BAD_AMOUNT_LOAN(least=money(1), most=money(MAX_FROM_THE_BANK))
    if action.amount < least:
        raise errors.DEBT_UNRAISABLE_BY_LOAN(seat=seat, amount=money(least))

    def act(move: Move) -> None:
        interest = power_roll(move, seat, v1.Throw.INTEREST).power
        lend(move, BANK, seat, paid_out=action.amount, owed=action.amount + interest)

    return Plan(f"Borrow {money(action.amount)}", act, -action.amount, v1.Range(min=least, max=MAX_FROM_THE_BANK))


def _min_loan(game: Game, seat: int) -> int:
    return max(still_to_pay(game, seat) - raisable(game, seat), 1) if game.debt_of(seat) else 1


def _loans_of(game: Game, seat: int) -> list[v1.Loan]:
    return [loan for loan in game.loans if loan.borrower == seat]


def lend(move: Move, lender: str, borrower: int, *, paid_out: int, owed: int) -> None:
    game, sitter = move.game, move.game.seats[borrower]
    # The lap that the borrower is part way round is not a whole one.
    due_lap = sitter.laps + LAPS_UNTIL_DUE + (sitter.position != GO)
    loan = v1.Loan(id=game.last_loan + 1, lender=lender, borrower=borrower, owed=owed, due_lap=due_lap)
    move.emit(v1.LoanMade(loan=loan))
    move.pay(lender, account(borrower), paid_out, v1.Reason.LOAN)


@command(v1.Repay)
def repay(game: Game, seat: int, action: v1.Repay) -> Plan:
    if not (game.rules.bank_loans or game.rules.player_loans):
        raise errors.OPTION_OFF_LOANS()
    loans = [loan for loan in _loans_of(game, seat) if action.loan in (None, loan.id)]
    if not loans:
        raise errors.NO_SUCH_LOAN(seat=seat)
    if len(loans) > 1:
        raise errors.LOAN_NEEDED(seat=seat)
    loan, money = loans[0], game.board.money
    require_free_to_pay(game, seat)
    if not 1 <= action.amount <= loan.owed:
        raise errors.BAD_AMOUNT_REPAYMENT(loan=loan.id, least=money(1), owed=money(loan.owed))
    if action.amount < loan.owed:
        require_quota(game, Quota.REPAYMENTS, seat)
    require_cash(game, seat, action.amount)
    label, allowed = (
        f"Repay {money(action.amount)} of loan {loan.id}",
        v1.Range(min=_least_repayment(game, loan), max=min(loan.owed, game.seats[seat].cash)),
    )
    return Plan(label, lambda move: pay_toward(move, loan, action.amount), action.amount, allowed)


def _least_repayment(game: Game, loan: v1.Loan) -> int:
    return loan.owed if is_used_up(game, Quota.REPAYMENTS, loan.borrower) else 1


def require_free_to_pay(game: Game, seat: int) -> None:
    require_no_auction(game)
    if game.book.liabilities(game, seat):
        raise errors.DEBT_OPEN_FOR_LOAN(seat=seat)


def pay_toward(move: Move, loan: v1.Loan, amount: int) -> None:
    move.pay(account(loan.borrower), loan.lender, amount, v1.Reason.REPAYMENT)
    move.emit(v1.LoanReduced(loan=loan.id, owed=loan.owed - amount))


class Loans(Rulebook):
    def check_offer(self, game: Game, offer: v1.Offer) -> None:
        for lent, in_return in ((offer.give, offer.take), (offer.take, offer.give)):
            if lent.loan and self.rules.stakes and in_return.stakes not in STAKES_FOR_A_LOAN:
                raise errors.LOAN_NEEDS_STAKES()
        super().check_offer(game, offer)

    def settle_extras(self, move: Move, offer: v1.Offer, secret_to: list[int]) -> None:
        for lender, bundle, borrower in sides(offer):
            if bundle.loan:
                paid_out = outlays(move.game, offer)[lender].loan
                lend(move, account(lender), borrower, paid_out=paid_out, owed=bundle.loan)
        super().settle_extras(move, offer, secret_to)

    def went_out(self, move: Move, seat: int) -> None:
        for loan in move.game.loans:
            if loan.borrower == seat or loan.lender == account(seat):
                move.emit(v1.LoanReduced(loan=loan.id, owed=0, cancelled=True))
        super().went_out(move, seat)

    def worth(self, game: Game, seat: int) -> int:
        given = sum(loan.owed for loan in game.loans if loan.lender == account(seat))
        return super().worth(game, seat) + given - sum(loan.owed for loan in _loans_of(game, seat))

    def candidates(self, game: Game, seat: int) -> Iterator[v1.Action]:
        yield from super().candidates(game, seat)
        yield v1.Borrow(amount=_min_loan(game, seat))
        yield from (v1.Repay(amount=_least_repayment(game, loan), loan=loan.id) for loan in _loans_of(game, seat))

    def apply(self, game: Game, event: v1.Event) -> None:
        match event:
            case v1.LoanMade(loan=made):
                game.loans, game.last_loan = [*game.loans, made], made.id
            case v1.LoanReduced():
                loans = (replace(loan, owed=event.owed) if loan.id == event.loan else loan for loan in game.loans)
                game.loans = [loan for loan in loans if loan.owed]
        super().apply(game, event)

    def describe(self, event: v1.Event) -> str:
        match event:
            case v1.LoanMade(loan=loan):
                return (
                    f"Seat {loan.borrower} owes {party(loan.lender)} {self.board.money(loan.owed)} on loan {loan.id}."
                )
            case v1.LoanReduced(owed=0):
                return f"Loan {event.loan} is {'cancelled' if event.cancelled else 'paid off'}."
            case v1.LoanReduced():
                return f"{self.board.money(event.owed)} is left of loan {event.loan}."
            case v1.LoanFellDue():
                return f"Loan {event.loan} falls due."
        return super().describe(event)
