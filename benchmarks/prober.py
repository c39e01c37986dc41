"""An agent that probes its rivals for their prices.

It plays like a `master`, but for its offers. It asks a local copy of each rival for the least that it would take, with
a guess at a master's private limits. Then it offers that, and a little more after each refusal, for as long as the
trade still helps it. So it pays what the rival will take, to within a step, and it deals as often as it can.
"""

from landlord import rules, v1
from landlord.strategy.in_memory import allowed_in
from landlord.strategy.levels import LEVELS
from landlord.strategy.master.judgement import ByChances
from landlord.strategy.master.limits import Limits
from landlord.strategy.master.trade_judge import Judge
from landlord.strategy.master.trade_search import TradeSearch
from landlord.strategy.offer_replies import objection_to, priced
from landlord.strategy.player import ComputerPlayer
from landlord.strategy.situation import Situation

STEP = 20
PROBES = 12
"""For one trade. The rules allow thirty offers in a round."""

TRADES_IN_A_TURN = 2
MIN_GAIN = 0.002
GUESS = 0.6
"""How far up their ranges it takes a master's limits to be. Lower guesses win less, as a refusal raises the price."""


class _Guessed(Limits):
    def between(self, low: float, high: float, *topic: int | str) -> float:
        return low + GUESS * (high - low)


class _Probing(ByChances):
    """The prober's judgement, which also makes its offers."""

    def __init__(self, rivals: v1.BotLevel, secret: bytes) -> None:
        super().__init__(secret)
        self._rivals = rivals
        self._probes: list[v1.Offer] = []
        self._round = self._trades = 0
        self._fruitless: dict[int, object] = {}

    def proposer(self, first_round: int) -> "_Probing":
        return self

    def is_due(self, round_number: int) -> bool:
        if round_number != self._round:
            self._round, self._trades, self._probes = round_number, 0, []
        return bool(self._probes) or self._trades < TRADES_IN_A_TURN

    def objection(self, now: Situation, offer: v1.Offer) -> v1.Objection | None:
        """Take a counter only when no probe is left that would be cheaper."""
        if offer.counters is None or offer.to != now.seat:
            return None if offer.seat == now.seat else super().objection(now, offer)
        if self._probes and _price(self._probes[0]) < -_price(offer):
            return v1.Objection.HOLDS_OUT
        return None if Judge(now, self._limits).gains(offer)[0] > MIN_GAIN else v1.Objection.LOWERS_CHANCES

    def propose(self, now: Situation) -> v1.Action | None:
        if now.game.claims or now.game.debts or now.own_offers():
            return None
        self._probes = [offer for offer in self._probes if _is_still_open(now, offer)]
        if not self._probes and self._trades < TRADES_IN_A_TURN:
            self._probes = self._plan(now)
            self._trades += 1 if self._probes else TRADES_IN_A_TURN
        if not self._probes:
            return None
        offer = self._probes.pop(0)
        return now.first_allowed([v1.MakeOffer(to=offer.to, give=offer.give, take=offer.take)])

    def _plan(self, now: Situation) -> list[v1.Offer]:
        """Find the trade that is best at its lowest price, and list the prices to try."""
        judge = Judge(now, self._limits)
        offers = [offer for rival in now.rivals() for offer in self._bargains(judge, rival)]
        if not offers:
            return []
        best = max(offers, key=lambda offer: judge.gains(offer)[0])
        prices = [_price(best) + now.scaled(STEP) * (tries + tries**2 // 8) for tries in range(PROBES)]
        offers = [priced(best, price) for price in prices if price <= now.cash]
        return [offer for offer in offers if judge.gains(offer)[0] > MIN_GAIN]

    def _bargains(self, judge: Judge, rival: int) -> list[v1.Offer]:
        now = judge.now
        state = now.holdings.of(now.seat), now.holdings.of(rival), now.game.round // 3
        if self._fruitless.get(rival) == state:
            return []
        search = TradeSearch(judge, rival, generosity=0.8, by_chances=self._rivals is v1.BotLevel.MASTER)
        theirs = Situation(now.game, rival, lambda _: True, LEVELS[self._rivals])
        cheapest = [self._cheapest(now, theirs, trade.offer) for trade in search.best()]
        bargains = [offer for offer in cheapest if offer and judge.gains(offer)[0] > MIN_GAIN]
        if not bargains:
            self._fruitless[rival] = state
        return bargains

    def _cheapest(self, now: Situation, theirs: Situation, offer: v1.Offer) -> v1.Offer | None:
        """Ask the local copy for the lowest price at which the rival would accept."""
        copy = Judge(theirs, _Guessed(b"")) if self._rivals is v1.BotLevel.MASTER else None

        def is_refused(price: int) -> bool:
            terms = priced(offer, price)
            return bool(copy.objection(terms) if copy else objection_to(theirs, terms))

        low, high = -theirs.cash - 1, now.cash
        if is_refused(high):
            return None
        while high - low > now.scaled(STEP) // 2:
            middle = (low + high) // 2
            low, high = (middle, high) if is_refused(middle) else (low, middle)
        return priced(offer, high)


def _price(offer: v1.Offer) -> int:
    return offer.give.cash - offer.take.cash


def _is_still_open(now: Situation, offer: v1.Offer) -> bool:
    holdings = now.holdings
    return holdings.of(offer.seat).issuperset(offer.give.deeds) and holdings.of(offer.to).issuperset(offer.take.deeds)


class _ProbingPlayer(ComputerPlayer):
    def __init__(self, rivals: v1.BotLevel) -> None:
        super().__init__(v1.BotLevel.MASTER)
        self._judgement = _Probing(rivals, b"the prober's own")


class Prober:
    """The agent of one seat of a simulated game. Its rivals are of one level, and it does not know their secret."""

    def __init__(self, rivals: v1.BotLevel, game: rules.Game, seat: int) -> None:
        self._player, self._game, self._seat = _ProbingPlayer(rivals), game, seat

    def act(self) -> v1.Action | None:
        """Return the seat's next action, or None if it has nothing to do."""
        return self._player.decide(self._game, self._seat, allowed_in(self._game, self._seat))
