"""A master's own offers: whom it asks and when, without pestering anyone."""

from dataclasses import dataclass, field

from landlord import v1

from ..offer_making import QUIET_ROUNDS
from ..situation import Situation
from .limits import Limits
from .trade_judge import Judge
from .trade_search import Trade, TradeSearch

MAX_STEPS = 45
"""Once it has valued this many trades in a turn, it leaves the other rivals for the next."""

GENEROSITY = 0.85, 1.0
SWEETENER = 0.1
"""Added to its generosity for each offer in a row that a seat has refused."""

WORTH_ASKING = 0.03
"""It asks only for a gain of this share of its chance, or of its chance of losing if that is less."""

AS_GOOD_AS_WON = 0.95
MAX_DOUBLINGS = 2
SECOND_LOOK_ROUNDS = 5
"""After this long it looks again at a rival with whom it found no trade, even if no deed has moved."""


@dataclass(slots=True)
class _Dealings:
    """What it remembers of one rival."""

    quiet_until: int
    looked_in_round: int = 0
    deeds_seen: tuple[frozenset[int], frozenset[int]] | None = None
    made: list[v1.Offer] = field(default_factory=list)
    is_pending: bool = False
    """What became of the last offer has yet to be noted."""
    tokens_held: int = 0
    """By the seat itself, when it made that offer."""
    refusals: int = 0
    """In a row."""
    shrewdness: float = 0
    """The evidence that the rival goes by chances, and not by what deeds earn. Above 0, offers are priced so."""

    def note_answer(self, now: Situation) -> None:
        """Learn from the last offer, which was taken if its deeds or tokens have moved."""
        last, self.is_pending = self.made[-1], False
        own, theirs = _deeds(now, last.to)
        is_taken = own.issuperset(last.take.deeds) and theirs.issuperset(last.give.deeds)
        if last.take.tokens:
            is_taken = now.me.tokens >= self.tokens_held + last.take.tokens or now.seat == now.game.mr_monopoly
            if is_taken:
                self.made.pop()  # Tokens are used up, so the same terms may be worth offering again.
        self.refusals = 0 if is_taken else self.refusals + 1
        if self.shrewdness > 0:
            self.shrewdness += 1 if is_taken else -0.3
        else:
            self.shrewdness += -0.7 if is_taken else 1
        # The first two offers are at the least interval.
        self.quiet_until += (QUIET_ROUNDS << min(max(self.refusals - 1, 0), MAX_DOUBLINGS)) - QUIET_ROUNDS


class MasterProposer:
    """Makes one seat's offers: one a turn at most, none twice, and less often to a seat that keeps refusing."""

    def __init__(self, limits: Limits, first_round: int) -> None:
        self._limits = limits
        self._first_round = first_round + QUIET_ROUNDS
        self._next_round = self._first_round
        self._dealings: dict[int, _Dealings] = {}

    def is_due(self, round_number: int) -> bool:
        """Whether it is time to look for an offer again."""
        return round_number >= self._next_round or bool(self._asked_for_tokens())

    def propose(self, now: Situation) -> v1.Action | None:
        """Return the offer that does most for the seat's chances, of those that a rival might take."""
        game = now.game
        for dealings in () if now.own_offers() else self._asked_for_tokens():
            dealings.note_answer(now)
        if game.round < self._next_round:
            return None
        self._next_round = game.round + 1
        if game.claims or game.debts or now.own_offers():
            return None
        rivals = [rival for rival in now.rivals() if self._is_worth_a_look(now, rival)]
        if not rivals:
            return None
        judge = Judge(now, self._limits)
        if judge.before[judge.side] > AS_GOOD_AS_WON and not judge.is_deadlocked():
            return None
        for offer, _, _ in sorted(self._search(judge, rivals), key=lambda trade: -trade.gain):
            action, dealings = v1.MakeOffer(to=offer.to, give=offer.give, take=offer.take), self._dealings[offer.to]
            if offer not in dealings.made and not judge.objection(offer) and now.allows(action):
                dealings.made.append(offer)
                dealings.quiet_until, dealings.is_pending = game.round + QUIET_ROUNDS, True
                dealings.deeds_seen, dealings.tokens_held = None, now.me.tokens
                return action
        return None

    def _asked_for_tokens(self) -> list[_Dealings]:
        """List the offers for tokens whose answers must be noted soon, before the tokens change again."""
        return [each for each in self._dealings.values() if each.is_pending and each.made[-1].take.tokens]

    def _is_worth_a_look(self, now: Situation, rival: int) -> bool:
        dealings, deeds = self._dealings.setdefault(rival, _Dealings(self._first_round)), _deeds(now, rival)
        if dealings.is_pending:
            dealings.note_answer(now)
        is_stale = now.game.round >= dealings.looked_in_round + (
            1 if now.game.rules.sore_losers else SECOND_LOOK_ROUNDS
        )
        return now.game.round >= dealings.quiet_until and (is_stale or deeds != dealings.deeds_seen)

    def _search(self, judge: Judge, rivals: list[int]) -> list[Trade]:
        """Find the trades worth asking for, starting with the rival that it has left alone for longest."""
        now, chance, is_deadlocked = judge.now, judge.before[judge.side], judge.is_deadlocked()
        least = -1 if is_deadlocked else WORTH_ASKING * min(chance, 1 - chance)
        trades: list[Trade] = []
        steps = 0
        for rival in sorted(rivals, key=lambda rival: self._dealings[rival].looked_in_round):
            dealings = self._dealings[rival]
            generosity = self._limits.between(*GENEROSITY, "generosity", now.seat, rival)
            by_chances = dealings.shrewdness > 0
            search = TradeSearch(judge, rival, generosity + SWEETENER * dealings.refusals, by_chances)
            found = [trade for trade in search.best() + search.for_tokens() if trade.gain > least]
            if by_chances and not found:
                dealings.shrewdness -= 0.1
            dealings.looked_in_round, dealings.deeds_seen = now.game.round, _deeds(now, rival)
            trades += found
            if (steps := steps + search.steps) >= MAX_STEPS:
                break
        return trades


def _deeds(now: Situation, rival: int) -> tuple[frozenset[int], frozenset[int]]:
    return now.holdings.of(now.seat), now.holdings.of(rival)
