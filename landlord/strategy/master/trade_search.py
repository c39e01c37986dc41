"""The search for a master's best trade with one rival.

A trade is made of lots, a lot being all that one seat has of a group. Each is tried alone, then the best in pairs, and
then more are added to the best pair while that helps.
"""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from landlord import v1
from landlord.rules.variants.sore_losers.tokens import MAX_TOKENS

from ..appraisal import TOKEN
from ..forecast.standing import transfer_fee
from ..funds import spare_credit
from ..holdings import NOTHING
from ..offer_replies import MIN_GAIN, priced, round_up
from .trade_judge import Judge

LOTS, LOTS_BY_CHANCES = 5, 3
"""The most lots of either seat that are tried. A rival who goes by chances gains little from odd ones."""

PAIRS = 2, 3
"""How many of the best lots to take, and to give, are tried in pairs."""

ADDITIONS = 4
FINALISTS = 3

USUAL_MARGIN = 0.15
"""Nobody sells a deed for just what it is worth to them. This share of its price is added."""

USUAL_RESERVE = 150
LEADERS_SHARE = 0.78
_BALANCINGS = 3


class Trade(NamedTuple):
    """A trade that has been priced and valued."""

    offer: v1.Offer
    """Its cash may be more than the seat has."""
    gain: float
    their_gain: float


class TradeSearch:
    """Looks for trades with one rival, in a bounded number of steps.

    It asks what looks fair to somebody who values deeds by the rent to come, and of those trades takes the best for its
    chances. `by_chances` is for a rival who sees through that: both sides' chances must then rise, and about equally.
    """

    def __init__(self, judge: Judge, rival: int, generosity: float, by_chances: bool) -> None:
        """By the rent to come, the rival is to gain `generosity` times what the seat does."""
        self._judge, self._now, self._rival = judge, judge.now, rival
        self._generosity = generosity
        self._by_chances = by_chances
        self._tried: dict[tuple[frozenset[int], frozenset[int]], Trade] = {}
        now, holdings = judge.now, judge.now.holdings
        self._estates = [
            (deeds := holdings.of_team(seat), cash := now.game.seats[seat].cash, self._worth(deeds, cash))
            for seat in (now.seat, rival)
        ]
        self._their_credit = spare_credit(holdings, rival)

    def best(self) -> list[Trade]:
        """Return a few trades that the seat can pay for, the best first."""
        seat, rival = self._now.seat, self._rival
        takes, gives = self._lots(rival, seat), self._lots(seat, rival)
        if self._by_chances:
            takes, gives = takes[:LOTS_BY_CHANCES], gives[:LOTS_BY_CHANCES]
            if not (self._completes(seat, takes) or self._completes(rival, gives)):
                return []
        takes.sort(key=lambda lot: -self._merit(self._try(NOTHING, lot)))
        gives.sort(key=lambda lot: -self._merit(self._try(lot, NOTHING)))
        for take, give in product(takes[: PAIRS[0]], gives[: PAIRS[1]]):
            if not self._share_a_group(give, take):
                self._try(give, take)
        if not self._tried:
            return []
        self._add_lots(gives, takes)
        trades = sorted(filter(self._is_affordable, self._tried.values()), key=self._merit, reverse=True)[:FINALISTS]
        if self._by_chances:
            balanced = [
                self._balanced(self._valued(trade.offer)) for trade in trades[: FINALISTS - 1] if self._merit(trade) > 0
            ]
            return [trade for trade in balanced if self._judge.suits_a_rival(trade.offer)]
        return [self._valued(trade.offer) for trade in trades if trade.gain > 0]

    def for_tokens(self) -> list[Trade]:
        """Return the purchase of as many of the rival's tokens as the seat lacks to become Mr. Monopoly, if any."""
        now = self._now
        tokens = min(MAX_TOKENS - now.me.tokens, now.game.seats[self._rival].tokens)
        price = round_up(now, now.scaled(TOKEN) * tokens * (self._generosity + 2 * USUAL_MARGIN) + now.scaled(MIN_GAIN))
        if not tokens or now.seat == now.game.mr_monopoly or price > now.cash:
            return []
        give, take = v1.Bundle(cash=price), v1.Bundle(tokens=tokens)
        return [self._valued(v1.Offer(id=0, seat=now.seat, to=self._rival, give=give, take=take))]

    @property
    def steps(self) -> int:
        """How many trades it has valued."""
        return len(self._tried)

    def _add_lots(self, gives: list[frozenset[int]], takes: list[frozenset[int]]) -> None:
        """Grow the best trade: by lots to give while the seat cannot pay, and otherwise by any that make it better."""
        give, take = max(self._tried, key=lambda deeds: self._merit(self._tried[deeds]))
        extras = [(lot, NOTHING) for lot in gives] + [(NOTHING, lot) for lot in takes]
        extras.sort(key=lambda deeds: -self._merit(self._tried[deeds]))
        left = ADDITIONS
        for more_given, more_taken in extras:
            trade = self._tried[give, take]
            is_short = not self._is_affordable(trade)
            if self._share_a_group(give | take, more_given | more_taken) or (is_short and more_taken):
                continue
            if self._merit(self._try(give | more_given, take | more_taken)) > self._merit(trade) or is_short:
                give, take = give | more_given, take | more_taken
            if not (left := left - 1):
                return

    def _lots(self, giver: int, taker: int) -> list[frozenset[int]]:
        """List what a seat could part with, first the lots that bring the taker nearest to a whole group."""
        holdings, ranked = self._now.holdings, []
        own, theirs, bank = holdings.spare(giver), holdings.of_team(taker), holdings.unowned
        for group in holdings.board_index.groups:
            if lot := own & group.squares:
                missing = group.squares - lot - theirs
                begun = not theirs.isdisjoint(group.squares)
                ranked.append(((not begun, len(missing) + len(missing - bank), -group.price), lot))
        return [lot for _, lot in sorted(ranked, key=lambda entry: entry[0])[:LOTS]]

    def _completes(self, seat: int, lots: list[frozenset[int]]) -> bool:
        """Whether any of these lots is all that a seat lacks of a group."""
        holdings = self._now.holdings
        return any(holdings.board_index.group_of[min(lot)].squares <= lot | holdings.of_team(seat) for lot in lots)

    def _share_a_group(self, some: Iterable[int], others: frozenset[int]) -> bool:
        group_of = self._now.holdings.board_index.group_of
        return any(not others.isdisjoint(group_of[square].squares) for square in some)

    def _merit(self, trade: Trade) -> float:
        if not self._by_chances:
            return trade.gain
        if self._judge.is_deadlocked() and self._judge.completes_a_colour(trade.offer):
            # Any such trade will do, the more even the better.
            return 1 + min(trade.gain, trade.their_gain)
        return trade.gain + trade.their_gain

    def _is_affordable(self, trade: Trade) -> bool:
        outlay = trade.offer.give.cash + transfer_fee(self._now.game, trade.offer.take)
        return outlay <= max(self._judge.spendable(), 0) + trade.offer.take.cash

    def _try(self, give: frozenset[int], take: frozenset[int]) -> Trade:
        if (give, take) not in self._tried:
            bundles = v1.Bundle(deeds=sorted(give)), v1.Bundle(deeds=sorted(take))
            swap = v1.Offer(id=0, seat=self._now.seat, to=self._rival, give=bundles[0], take=bundles[1])
            self._tried[give, take] = self._valued(priced(swap, self._fair_price(swap, give, take)), roughly=True)
        return self._tried[give, take]

    def _valued(self, offer: v1.Offer, *, roughly: bool = False) -> Trade:
        return Trade(offer, *self._judge.gains(offer, roughly=roughly))

    def _fair_price(self, swap: v1.Offer, give: frozenset[int], take: frozenset[int]) -> int:
        """The cash to add for a swap to look fair by the rent to come. It is negative if the rival should pay."""
        now, ((own, cash, worth), (theirs, their_cash, their_worth)) = self._now, self._estates
        own, theirs = own - give | take, theirs - take | give
        cash, their_fee = cash - transfer_fee(now.game, swap.take), transfer_fee(now.game, swap.give)
        step = now.scaled(MIN_GAIN)
        margin = step + USUAL_MARGIN * now.holdings.board_index.price(take)

        def shortfall(price: float) -> float:
            their_gain = self._worth(theirs, their_cash - their_fee + price) - their_worth
            return max(margin, self._generosity * (self._worth(own, cash - price) - worth)) - their_gain

        # The shortfall falls at least as fast as the price rises, so the answer lies between these two.
        near, far = (0.0, first := shortfall(0)), (first, shortfall(first))
        for _ in range(2):
            if abs(far[1]) < step / 2 or far[1] == near[1]:
                break
            price = far[0] - far[1] * (far[0] - near[0]) / (far[1] - near[1])
            near, far = (near if near[1] * far[1] < 0 else far), (price, shortfall(price))
        credit = self._their_credit - now.holdings.board_index.price(take) // 2
        spare = their_cash - their_fee + min(credit - now.scaled(USUAL_RESERVE), 0)
        return round_up(now, max(far[0] + max(far[1], 0) / 2, -max(spare, 0)))

    def _worth(self, deeds: frozenset[int], cash: float) -> float:
        return self._now.valuation.worth(self._now.holdings, deeds, cash)

    def _balanced(self, trade: Trade) -> Trade:
        """Move a trade's price until both chances rise alike, but by a little less for the side that is ahead."""
        judge, now = self._judge, self._now
        their_chance = judge.standing.chance(self._rival)
        own_chance, conceded = judge.before[judge.side], judge.concession()
        # Whoever is ahead may be the leader, now or after the trade.
        ratio = 1 / LEADERS_SHARE if own_chance >= their_chance else LEADERS_SHARE

        def excess(trade: Trade) -> float:
            return ratio * trade.gain - trade.their_gain + conceded

        least, most = -now.game.seats[self._rival].cash, judge.spendable() - transfer_fee(now.game, trade.offer.take)
        price = trade.offer.give.cash - trade.offer.take.cash
        move = (now.scaled(200) + (most - least) / 20) * (1 if excess(trade) > 0 else -1)
        for _ in range(_BALANCINGS):
            next_price = max(min(round_up(now, price + move), most), least)
            if next_price == price:
                break
            moved = self._valued(priced(trade.offer, next_price))
            slope = (excess(moved) - excess(trade)) / (next_price - price)
            trade, price = moved, next_price
            if slope >= 0:
                break
            move = -excess(trade) / slope
        return trade
