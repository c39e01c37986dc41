"""`free_parking: jackpot`. Fees go to the pot, and landing on Free Parking takes it."""

from landlord import v1

from ..classic.rulebook import Rulebook
from ..engine.move import Move
from ..state.accounts import POT, account
from .racketeers.stakes import pay_stakes


class Jackpot(Rulebook):
    """The variant in which Free Parking pays out the fees."""

    def payee_of(self, fee: v1.Reason) -> str:
        """Send every fee but a utility's bill to the pot."""
        return super().payee_of(fee) if fee is v1.Reason.BILL else POT

    def park(self, move: Move, seat: int) -> None:
        """Give the seat the pot."""
        win_the_pot(move, seat, v1.Reason.JACKPOT)
        super().park(move, seat)


def win_the_pot(move: Move, seat: int, reason: v1.Reason) -> None:
    """Pay a seat all the money and stakes in the pot."""
    move.pay(POT, account(seat), move.game.pot, reason)
    pay_stakes(move, POT, account(seat), move.game.stakes.get(POT, 0), reason)
