"""The rulebook's interface, second half: the hooks that emit events, which are called through `Move.book`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from landlord import v1

from ..state.board import Deed
from ..state.hooks import StateHooks
from .steps import Landing

if TYPE_CHECKING:
    from .move import Move


class MoveHooks(StateHooks, Protocol):
    """The hooks that add to a move. One named in the past tense reports what has just happened."""

    # The start

    def seat(self, move: Move, seat: int, given: v1.SeatSetup) -> None:
        """Give a seat what it starts with."""

    def begin(self, move: Move, setup: v1.Setup) -> None:
        """Act once all are seated, before the first turn."""

    # Rolling and moving

    def roll(self, move: Move, seat: int) -> None:
        """Throw and move, outside jail."""

    def rolled(self, move: Move, seat: int, doubles: bool) -> None:
        """React to a roll, in jail or out. A step planned here runs after the square is resolved."""

    def moved(self, move: Move, seat: int, reached_go: bool) -> None:
        """React once a token has moved and drawn any salary. A step planned here runs before the square is resolved."""

    # Landing and jail

    def land(self, move: Move, landing: Landing) -> None:
        """Resolve the square that a seat has landed on."""

    def park(self, move: Move, seat: int) -> None:
        """Resolve a landing on Free Parking."""

    def play_card(self, move: Move, seat: int, card: v1.Card) -> None:
        """Carry out a card that a seat has drawn."""

    def go_to_jail(self, move: Move, seat: int) -> None:
        """Send a seat to jail."""

    # Rent and payments

    def rent_falls_due(self, move: Move, due: v1.Claim) -> None:
        """Deal with the rent that a landing has incurred."""

    def charge_fee(self, move: Move, seat: int, amount: int, reason: v1.Reason) -> None:
        """Charge a tax, bail, a fine or a card's payment to the bank."""

    def paid(self, move: Move, payment: v1.Debt) -> None:
        """React to a charge that is paid, at once or after being a debt."""

    def paid_in_part(self, move: Move, part: v1.Debt) -> None:
        """React to the part of a debt that is set off in a trade, while the rest stays open."""

    # Deeds and buildings

    def transfer(self, move: Move, square: int, owner: int | None, reason: v1.Reason, mortgaged: bool) -> None:
        """Give a deed to a seat, or to the bank if `owner` is None."""

    def build(self, move: Move, seat: int, street: Deed) -> None:
        """Carry out an accepted command to build."""

    def lift(self, move: Move, seat: int, deed: Deed) -> None:
        """Lift a mortgage, at this seat's expense."""

    # The market

    def award(self, move: Move, ended: v1.AuctionEnded) -> None:
        """Settle an auction that has ended."""

    def settle_extras(self, move: Move, offer: v1.Offer, secret_to: list[int]) -> None:
        """Carry out the terms that a variant adds to an offer. Cash, cards and deeds have changed hands."""

    # The end

    def went_out(self, move: Move, seat: int) -> None:
        """React to a seat going out, before its estate is wound up."""

    def close(self, move: Move, reason: v1.EndReason) -> None:
        """Settle what is still open, just before the game is ranked."""
