"""The invariant that no run of commands buys a seat time, checked from the waits and the events alone."""

from collections import Counter
from datetime import timedelta

from landlord import v1

NO_TIME = timedelta()
MAX_BIDS = 200
"""From one seat in one auction: enough to get from 1 to any sum that a seat could have, a tenth at a time."""


class Timekeeper:
    """Follows a game's moves. A seat gets a fresh clock only when the game has got somewhere that it cannot go back on.

    A wait that seats can bring about at will never does: its seat has only what was left when its clock last stopped.
    """

    def __init__(self, game):
        self.waits, self.paused_at, self.last_wait = game.waits, game.paused_at, game.last_wait
        self.left_at_wait, self.left_to_seat = {}, {}
        self.owed_a_clock = set()
        self.built_at_auction, self.bids = {}, Counter()

    def check(self, game, records):
        events, now = [record.event for record in records], records[-1].at
        self._read_clocks(events, now)
        if self._has_got_somewhere(game, events):
            self.owed_a_clock, self.left_to_seat = set(range(len(game.seats))), {}
        for wait in game.waits:
            if wait.to != "bid" and wait.deadline:
                self._check_wait(wait, wait.deadline - game.clock_time(now))
        self._check_auctions(game, events)
        self.waits, self.paused_at, self.last_wait = game.waits, game.paused_at, game.last_wait

    def _read_clocks(self, events, now):
        outages = [event for event in events if isinstance(event, v1.ClocksExtended) and not event.market_only]
        given_back = timedelta(milliseconds=sum(outage.by_ms for outage in outages))
        for wait in self.waits:
            if wait.to != "bid" and wait.deadline:
                left = max(wait.deadline + given_back - (self.paused_at or now), NO_TIME)
                self.left_at_wait[wait.id] = self.left_to_seat[wait.seat] = left

    def _check_wait(self, wait, left):
        if wait.id <= self.last_wait:
            assert left <= self.left_at_wait[wait.id], f"a seat bought time: the clock of {wait} was put back"
        if wait.id > self.last_wait and not is_at_will(wait):
            assert wait.seat in self.owed_a_clock, f"a seat bought time: nothing has earned {wait}"
            self.owed_a_clock.remove(wait.seat)
        else:
            assert left <= self.left_to_seat.get(wait.seat, left), f"a seat bought time with {wait}"

    def _has_got_somewhere(self, game, events):
        still_open = {wait.id for wait in (*game.waits, *game.held_waits)}
        if any(wait.choice and not is_at_will(wait) and wait.id not in still_open for wait in self.waits):
            return True
        # Bail is paid once, and no event but the choice of how to pay shows it.
        if any(
            wait.id > self.last_wait and wait.choice and wait.choice.topic == "fee_or_stakes" for wait in game.waits
        ):
            return True
        return any(map(is_irreversible, events))

    def _check_auctions(self, game, events):
        """An auction stops the turn's clock, so neither it nor a run of them may go on at will."""
        for event in events:
            match event:
                case v1.RollCounted():
                    self.built_at_auction.clear()
                case v1.AuctionOpened(auction=auction):
                    self.bids.clear()
                    if auction.square is None and not event.reopened:
                        built = sum(title.buildings for title in game.titles.values())
                        assert built > self.built_at_auction.get(auction.leader, -1), "a seat bought time by auctions"
                        self.built_at_auction[auction.leader] = built
                case v1.BidPlaced():
                    self.bids[event.seat] += 1
                    assert self.bids[event.seat] <= MAX_BIDS, "two seats bought time by bidding"


def is_at_will(asked):
    """Of a wait or a debt."""
    match asked:
        case v1.Debt(reason=reason) | v1.Wait(debt=v1.Debt(reason=reason)):
            return reason in ("transfer_fee", "rent_share")
        case v1.Wait(choice=v1.Choice(topic=topic)):
            return topic in ("last_house", "last_hotel")
    return False


def is_irreversible(event):
    match event:
        case v1.DiceThrown():
            return event.purpose != "interest"
        case v1.DebtOpened() | v1.DebtClosed():
            return not is_at_will(event.debt)
        case v1.DeedTransferred():
            return event.reason == "purchase"
        case v1.AuctionEnded():
            return event.square is not None
    return isinstance(event, v1.TurnStarted | v1.DeedDeclined | v1.SeatOut)
