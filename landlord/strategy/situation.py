"""One seat, at the moment of a decision."""

from collections.abc import Iterable

from landlord import v1
from landlord.rules.state.accounts import BANK

from .game_view import Allows, GameView
from .holdings import Holdings, holdings_at
from .levels import LevelConfig
from .valuation import Valuation

MAX_RESERVE = 400


class Situation:
    __slots__ = ("_holdings", "allows", "cash", "config", "me", "seat", "table")

    def __init__(self, table: GameView, seat: int, allows: Allows, config: LevelConfig) -> None:
        self.table = table
        self.seat = seat
        self.allows = allows
        self.config = config
        self.me = table.seats[seat]
        self.cash = self.me.cash
        self._holdings: Holdings | None = None

    @property
    def holdings(self) -> Holdings:
        if self._holdings is None:
            self._holdings = holdings_at(self.table)
        return self._holdings

    @property
    def valuation(self) -> Valuation:
        return self.config.valuation_at(self.table)

    def first_allowed(self, actions: Iterable[v1.Action]) -> v1.Action | None:
        return next(filter(self.allows, actions), None)

    def rivals(self) -> list[int]:
        partner = self.holdings.partners.get(self.seat)
        return [
            number
            for number, seat in enumerate(self.table.seats)
            if not seat.out and number not in (self.seat, partner)
        ]

    def own_offers(self) -> list[v1.Offer]:
        return [offer for offer in self.table.offers if offer.seat == self.seat]

    def reserve(self) -> int:
        """The cash to keep for rent, and for loans."""
        config, table = self.config, self.table
        kept = min(config.min_reserve + int(config.caution * self.holdings.dearest_rent(self.seat)), MAX_RESERVE)
        return kept + sum(loan.owed for loan in self.pressing_loans()) if table.loans else kept

    def pressing_loans(self) -> list[v1.Loan]:
        """Those that fall due at the next GO, and any from a rival, who would like nothing better than to foreclose."""
        own = [loan for loan in self.table.loans if loan.borrower == self.seat]
        return [loan for loan in own if loan.lender != BANK or loan.due_lap <= self.me.laps + 1]

    def gain_from(self, square: int, seat: int) -> float:
        """What one more deed would add to a seat's estate, in this seat's opinion."""
        holdings, cash = self.holdings, self.table.seats[seat].cash
        deeds = holdings.of_side(seat) - {square}
        return self.valuation.worth(holdings, deeds | {square}, cash) - self.valuation.worth(holdings, deeds, cash)
