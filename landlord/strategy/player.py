"""Our own computer player: what it attends to, and in which order."""

from landlord import v1
from landlord.bot import Bot

from .building import improve
from .buying import bid_or_pass, buy_or_decline
from .choices import choose
from .funds import clear_obligations, meet_debt
from .game_view import Allows, ApiGameView, GameView, listed_in
from .levels import STYLES
from .offer_making import Proposer
from .offer_replies import answer, is_good
from .rolling import before_rolling, robbery
from .situation import Situation

_ROLL, _END_TURN = v1.Roll(), v1.EndTurn()
# Reading a member from its enum is slow in Python 3.11.
_TO_ROLL, _TO_END_TURN = v1.WaitFor.ROLL, v1.WaitFor.END_TURN


def computer_player(level: v1.BotLevel, *, standing_in: bool = False) -> Bot:
    """A player for one seat of one game, which may sit down at any point of it.

    One that is `standing_in` for an absent person commits them to nothing that can be avoided: it makes and takes no
    deals, robs nobody, and does not agree to end the game.
    """
    return ComputerPlayer(level, standing_in)


class ComputerPlayer(Bot):
    def __init__(self, level: v1.BotLevel, standing_in: bool = False) -> None:
        self._config = STYLES[v1.BotLevel(level)]
        self._standing_in = standing_in
        self._proposer: Proposer | None = None
        self._dealt_in_round = 0
        self._expects_answer = False

    def act(self, game: v1.Game, seat: int) -> v1.Action | None:
        if game.status is v1.Status.FINISHED or game.seats[seat].out:
            return None
        return self.decide(ApiGameView(game), seat, listed_in(game, seat))

    def decide(self, table: GameView, seat: int, allows: Allows) -> v1.Action | None:
        now = Situation(table, seat, allows, self._config)
        if table.claims and any(claim.owner == seat for claim in table.claims) and allows(v1.ClaimRent()):
            return v1.ClaimRent()
        for wait in table.waits:
            if wait.seat == seat:
                return (self._close_own_deals(now) if table.offers else None) or self._answer_wait(now, wait)
        return self._attend(now) if table.offers or table.polls else None

    def _close_own_deals(self, now: Situation) -> v1.Action | None:
        """While its clock runs it sees only to its own offer and one counter, since others could ask without end."""
        counters = [offer for offer in now.table.offers if offer.to == now.seat and offer.counters is not None]
        if counters and self._expects_answer:
            self._expects_answer = False
            return self._attend_to_offer(now, counters[-1])
        return self._attend_to_offers(now, now.own_offers())

    def _rescue(self, now: Situation) -> v1.Action | None:
        """Accept any open offer that it likes, rather than go bankrupt."""
        if self._standing_in or not now.table.offers or not now.allows(v1.DeclareBankruptcy()):
            return None
        received = (offer for offer in now.table.offers if offer.to == now.seat)
        return now.first_allowed(v1.Accept(offer=offer.id) for offer in received if is_good(now, offer))

    def _attend(self, now: Situation) -> v1.Action | None:
        """An offer from a seat whose clock is running comes first, as that seat may be waiting for the answer."""
        table = now.table
        awaited = [wait.seat for wait in table.waits]
        if action := self._attend_to_offers(now, [offer for offer in table.offers if offer.seat in awaited]):
            return action
        for poll in table.polls:
            # It keeps nobody at a table against their will.
            approve = poll.topic is v1.PollTopic.LEAVE or not self._standing_in
            if now.allows(vote := v1.Vote(approve=approve, poll=poll.id)):
                return vote
        return self._attend_to_offers(now, [offer for offer in table.offers if offer.seat not in awaited])

    def _attend_to_offers(self, now: Situation, offers: list[v1.Offer]) -> v1.Action | None:
        for offer in offers:
            if now.seat in (offer.seat, offer.to) and (action := self._attend_to_offer(now, offer)):
                return action
        return None

    def _attend_to_offer(self, now: Situation, offer: v1.Offer) -> v1.Action | None:
        if self._standing_in:
            return now.first_allowed([v1.Reject(offer=offer.id)]) if offer.to == now.seat else None
        if offer.to == now.seat:
            action = answer(now, offer)
            if isinstance(action, v1.Counter):
                self._dealt_in_round = now.table.round
            return action
        # An offer left open is an option for the other seat, to be taken up when the game has turned.
        is_stale = now.table.round > self._dealt_in_round + 1
        return now.first_allowed([v1.Withdraw(offer=offer.id)]) if is_stale or not is_good(now, offer) else None

    def _answer_wait(self, now: Situation, wait: v1.Wait) -> v1.Action | None:
        table = now.table
        if wait.to is _TO_ROLL:
            return self._open_turn(now) or _ROLL
        if wait.to is _TO_END_TURN:
            return ((table.loans or table.mergers) and clear_obligations(now)) or improve(now) or _END_TURN
        if wait.choice:
            return choose(now, wait.choice)
        if table.auction:
            return bid_or_pass(now, table.auction)
        if wait.to is v1.WaitFor.BUY and wait.square is not None:
            return buy_or_decline(now, wait.square)
        return self._rescue(now) or meet_debt(now)

    def _open_turn(self, now: Situation) -> v1.Action | None:
        """Offers go out before the roll, so that there may be an answer in time to build. It does not wait for one."""
        if self._standing_in:
            return before_rolling(now)
        table = now.table
        if self._proposer is None:
            self._proposer = Proposer(table.round)
        if self._proposer.is_due(table.round) and (offer := self._proposer.propose(now)):
            self._dealt_in_round, self._expects_answer = table.round, True
            return offer
        return before_rolling(now) or (robbery(now) if table.rules.crime and now.config.is_shrewd else None)
