"""Whether a trade is good enough for a master, and at what price it would be."""

from bisect import bisect_left

from landlord import v1

from .. import offer_replies
from ..forecast.standing import Standing, after_trade, shares_of, transfer_fee
from ..holdings import complete_among
from ..offer_replies import MIN_GAIN, priced, round_up
from ..situation import Situation
from ..teamwork import objection_within_team
from .limits import Limits

MARGIN = 0.05, 0.25
"""A trade must help it even if it cost this share of its deeds' prices more. That covers the model's errors too."""

SLACK = 0.0, 0.1
"""A trade must pass every test even if the other seat had this share of its deeds' prices more."""

SHARE = 0.4, 0.65
"""A trade must bring it this share of what the other side gains."""

ASKS_ON_TOP = 0.1, 0.4
"""Its asking price is this share of the deeds' prices over the limit, so that a counter does not give that away."""

CLEAR_LEAD = 0.05
"""Without this, two sides that are level could never trade, since whichever gained more would be the leader."""

CARD_OR_TOKEN = 60
DEADLOCK_ROUND = 40
CONCESSION, MAX_CONCESSION = 0.003, 0.12
"""The chance that a leader will give up for a colour, for each round of a deadlock and in all."""


class Judge:
    """Judges one seat's trades in one position."""

    def __init__(self, now: Situation, limits: Limits) -> None:
        self.now = now
        self.limits = limits
        self.standing = Standing(now.game)
        self.before = self.standing.chances()
        self.side = self.standing.side_of[now.seat]

    def gains(self, offer: v1.Offer, *, roughly: bool = False) -> tuple[float, float]:
        """Return what a trade adds to the chances of the seat, and of the other one.

        `roughly` leaves the scores of all other sides as they are, so its cost does not grow with the seats.
        """
        standing, other = after_trade(self.standing, offer), self.standing.side_of[self._other(offer)]
        scores = self.standing.scores().copy()
        for side in (self.side, other) if roughly else range(len(scores)):
            scores[side] = standing.score(side)
        after = shares_of(scores)
        return after[self.side] - self.before[self.side], after[other] - self.before[other]

    def objection(self, offer: v1.Offer, *, firmly: bool = False) -> v1.Objection | None:
        """Return what keeps a trade from being good, if anything. `firmly` holds it to the asking price.

        What the other side could take back, or never pay, counts for nothing, as for the other levels.
        """
        now, standing, other = self.now, self.standing, self._other(offer)
        gives, gets = (offer.give, offer.take) if offer.seat == now.seat else (offer.take, offer.give)
        if other in now.teammates():
            return objection_within_team(now, offer)
        # The chances count a partner's deeds, which that partner could part with.
        is_merging = offer.merger or any(now.seat in (merger.senior, merger.junior) for merger in now.game.mergers)
        if is_merging and (objection := offer_replies.objection_to(now, offer)):
            return objection
        outlay = gives.cash + gives.loan + transfer_fee(now.game, gets) - gets.cash
        if outlay > max(self.spendable(), 0):
            return v1.Objection.SHORT_OF_CASH
        pledged = offer_replies.pledged_in(now, gives) + now.scaled(CARD_OR_TOKEN) * (gives.jail_cards + gives.tokens)
        is_gift = outlay < 0 or (outlay == 0 and gets.deeds)
        if is_gift and not (pledged or gives.deeds or offer.merger):
            return None
        after = after_trade(standing, offer)
        if pledged:
            after = after.after({now.seat: -pledged})
        # Between two sides no trade could help both, so somebody must give way.
        is_own = offer.seat == now.seat and offer.counters is None
        if is_own and (concession := self.concession()) and self.completes_a_colour(offer):
            is_bearable = after.chances()[self.side] >= self.before[self.side] - concession
            return None if is_bearable and self._is_stronger(after, now.seat) else v1.Objection.LOWERS_CHANCES
        return self._public_objection(after, now.seat) or self._private_objection(after, offer, firmly)

    def spendable(self) -> int:
        """Return the cash that is not set aside for a loan."""
        return self.now.cash - sum(loan.owed for loan in self.now.pressing_loans())

    def is_deadlocked(self) -> bool:
        """Whether the game is old, and salaries still outrun rents, so that it would never end without a trade."""
        game = self.now.game
        return game.round > DEADLOCK_ROUND and not game.rules.sore_losers and self.standing.is_safe_for_all()

    def concession(self) -> float:
        """Return how much of its chance the seat will give up to break a deadlock. Only the leader gives any."""
        if not (self.is_deadlocked() and self.leads()):
            return 0
        return min(CONCESSION * (self.now.game.round - DEADLOCK_ROUND), MAX_CONCESSION)

    def completes_a_colour(self, offer: v1.Offer) -> bool:
        """Whether the seat's own offer would bring it the rest of a colour."""
        holdings = self.now.holdings
        deeds = holdings.of_team(self.now.seat).difference(offer.give.deeds).union(offer.take.deeds)
        return any(
            not group.squares.isdisjoint(offer.take.deeds) for group in complete_among(holdings.board_index, deeds)
        )

    def suits_a_rival(self, offer: v1.Offer) -> bool:
        """Whether the seat's offer passes the tests that anybody can work out, from the other seat's side."""
        return not self._public_objection(after_trade(self.standing, offer), offer.to)

    def leads(self) -> bool:
        """Whether no side has a better chance than the seat's."""
        return self.before[self.side] == max(self.before)

    def counter_terms(self, offer: v1.Offer) -> v1.Offer | None:
        """Return the same deeds at the seat's asking price, if the offer's maker could pay that."""
        offered, most = offer.give.cash - offer.take.cash, self.now.game.seats[offer.seat].cash

        def is_enough(price: int) -> bool:
            return not self.objection(priced(offer, price), firmly=True)

        if offered >= most or not is_enough(most):
            return None
        prices = range(round_up(self.now, offered + 1), most, round_up(self.now, 1))
        least = bisect_left(prices, True, key=is_enough)
        terms = priced(offer, prices[least] if least < len(prices) else most)
        return None if self.objection(terms) else terms

    def _public_objection(self, after: Standing, seat: int) -> v1.Objection | None:
        """Apply the tests that anybody could work out. Only these are told apart, so a reason gives no limit away."""
        own, chances = self.standing.side_of[seat], after.chances()
        gain = chances[own] - self.before[own]
        if not self._is_stronger(after, seat):
            return v1.Objection.TOO_LITTLE
        if gain <= 0:
            return v1.Objection.LOWERS_CHANCES
        if any(chances[side] - self.before[side] > gain for side in self._leaders(chances)):
            return v1.Objection.HELPS_LEADER
        return None

    def _is_stronger(self, after: Standing, seat: int) -> bool:
        """No chain of trades can raise a seat's strength at each step, and end with the same deeds and less cash."""
        return after.strength(seat) > self.standing.strength(seat)

    def _private_objection(self, after: Standing, offer: v1.Offer, firmly: bool) -> v1.Objection | None:
        """Apply them again at a worse price, and ask for a share of the gains. The secret sets how much."""
        now, other = self.now, self._other(offer)
        on_top = self._limit(ASKS_ON_TOP, "asks", offer) if firmly else 0
        margin = now.scaled(MIN_GAIN) + (self._limit(MARGIN, "margin", offer) + on_top) * self._price(offer)
        if after.after({now.seat: -margin}).chance(now.seat) <= self.before[self.side]:
            return v1.Objection.HOLDS_OUT
        slack = (self._limit(SLACK, "slack", offer) + on_top) * self._price(offer)
        worse = after.after({now.seat: -slack, other: slack})
        chances = worse.chances()
        gain, theirs = (chances[side] - self.before[side] for side in (self.side, self.standing.side_of[other]))
        is_enough = gain > self._limit(SHARE, "share", offer) * theirs and not self._public_objection(worse, now.seat)
        return None if is_enough else v1.Objection.HOLDS_OUT

    def _leaders(self, after: list[float]) -> set[int]:
        """The side that leads before a trade, and one that clearly leads after it."""
        *_, second, first = sorted(after)
        leader = self.before.index(max(self.before))
        return {leader, after.index(first) if first > second + CLEAR_LEAD else leader}

    def _limit(self, bounds: tuple[float, float], name: str, offer: v1.Offer) -> float:
        """Draw a limit: half for the other seat, and half for its dearest deed, so that padding draws no new one."""
        now, deeds = self.now, self.now.game.board.deeds
        dearest = max((*offer.give.deeds, *offer.take.deeds), key=lambda at: (deeds[at].price, at), default=-1)
        topic = name, now.seat, self._other(offer)
        return (self.limits.between(*bounds, *topic) + self.limits.between(*bounds, *topic, dearest)) / 2

    def _price(self, offer: v1.Offer) -> int:
        """The printed price of the dearer side's deeds."""
        price = self.now.holdings.board_index.price
        return max(price(frozenset(offer.give.deeds)), price(frozenset(offer.take.deeds)))

    def _other(self, offer: v1.Offer) -> int:
        return offer.to if offer.seat == self.now.seat else offer.seat
