"""The decisions in which a master differs from the other levels."""

from landlord import v1

from ..building import improve
from ..judgement import Judgement, MakesOffers
from ..offer_making import QUIET_ROUNDS
from ..situation import Situation
from . import spending
from .limits import Limits
from .proposing import MasterProposer
from .trade_judge import Judge


class ByChances(Judgement):
    """Judges by each side's chance of winning."""

    offers_after_rolling = True

    def __init__(self, secret: bytes) -> None:
        self._limits = Limits(secret)
        self._refused_in: dict[int, int] = {}
        """The round in which it last refused each seat."""

    def objection(self, now: Situation, offer: v1.Offer) -> v1.Objection | None:
        """Return what keeps a trade from being good, if anything.

        A seat that it has just refused must pay the asking price, so rising offers never find the limit below that.
        """
        judge = Judge(now, self._limits)
        if offer.seat == now.seat:
            return judge.objection(offer)
        last = self._refused_in.get(offer.seat)
        is_haggling = last is not None and now.game.round < last + QUIET_ROUNDS
        objection = judge.objection(offer, firmly=is_haggling)
        # A counter is only an answer, and a seat gets the chance of one too seldom to probe with it.
        if objection and offer.counters is None:
            self._refused_in[offer.seat] = now.game.round
        return objection

    def counter_terms(self, now: Situation, offer: v1.Offer) -> v1.Offer | None:
        """Return the same deeds at a price that the seat would take, if there is one."""
        return Judge(now, self._limits).counter_terms(offer)

    def proposer(self, first_round: int) -> MakesOffers:
        """Make what will think of the seat's offers."""
        return MasterProposer(self._limits, first_round)

    def deed_limit(self, now: Situation, square: int, bidders: list[int]) -> int:
        """Return the most to bid for a deed. It is worked out once, and again if a bidder drops out."""
        key = ByChances, now.seat, square, *bidders, *[seat.cash for seat in now.game.seats]
        if key not in now.game.memo:
            now.game.memo[key] = spending.deed_limit(now, self._limits, square, bidders)
        return int(now.game.memo[key])

    def improve(self, now: Situation) -> v1.Action | None:
        """Return the seat's next action on its deeds at the end of a turn, unless that would void its own offer."""
        action = improve(now, spending.by_chances)
        if isinstance(action, v1.Mortgage | v1.Unmortgage):
            return None if any(action.square in offer.give.deeds for offer in now.own_offers()) else action
        return action
