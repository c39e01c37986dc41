"""The sale of the bank's last house or hotel."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from landlord import rules, v1
from landlord.rules.classic.buildings import require_building_site
from landlord.rules.engine.move import Move
from landlord.rules.engine.snapshots import copy_of
from landlord.rules.engine.steps import Step
from landlord.rules.gameplay.play import proceed
from landlord.rules.state.accounts import BANK, account
from landlord.rules.state.board import Deed
from landlord.rules.variants.last_house import PlaceHouse

from ..log import DoesNotFollowError
from .subject import Subject, emit, steps_of, without_clocks


def buyer_of_last_building(before: rules.Game, todays_records: Sequence[v1.Record]) -> tuple[int, int] | None:
    """Return the seat that may buy the last building in this move, and its bid."""
    for record in todays_records:
        match record.event:
            case v1.AuctionEnded(square=None, hotel=False, winner=int(seat), bid=int(bid)):
                return seat, bid
            case v1.AuctionOpened(auction=v1.Auction(hotel=True, leader=int(seat)), reopened=False):
                return seat, 0
    unpaid = (step for step in steps_of(before) if isinstance(step, PlaceHouse) and not step.paid)
    return next(((step.seat, step.bid) for step in unpaid), None)


class LastBuilding(Subject):
    """Checks an earlier release's sale of the last building.

    The buyer gets one building, on a street that may take it, for its bid or its cost, whichever is more.
    """

    def __init__(
        self, before: rules.Game, today: rules.Game, todays_records: Sequence[v1.Record], buyer: int, bid: int
    ) -> None:
        super().__init__(before, today, todays_records)
        self._buyer = buyer
        self._bid = bid

    def settled(self, records: Sequence[v1.Record]) -> list[v1.Record]:
        """Leave out the sale, and whatever follows the end of the turn."""
        turn = _within_the_turn(records)
        sale = _sale_in(turn)
        return [record for record in turn if record not in sale]

    def play(self, move: Move, records: Sequence[v1.Record]) -> None:
        """Apply the records, requiring that one building and its price change hands together."""
        game, turn = move.game, _within_the_turn(records)
        sale = _sale_in(turn)
        paid_for: list[int] = []
        built_on: list[int] = []
        for record in turn:
            match record.event if record in sale else None:
                case None:
                    pass
                case v1.HouseSetAside(held=False, hotel=False) | v1.Chosen() if game.house_set_aside:
                    pass
                case v1.Paid(square=int(square)) as paid if not paid_for and self._is_the_price(game, paid, square):
                    paid_for.append(square)
                case v1.BuildingsChanged(square=square, buildings=count) if count == game.titles[square].buildings + 1:
                    built_on.append(square)
                case _:
                    raise DoesNotFollowError(record.seq, "it is no part of selling the last building for its price")
            emit(move, record)
        if paid_for != built_on or not self._may_end(game, is_sold=bool(paid_for)):
            raise DoesNotFollowError(records[0].seq, "the last building and its price must change hands together")
        if rest := records[len(turn) :]:
            _pass_the_turn(move, rest)

    def allows_agenda(self, game: rules.Game) -> bool:
        """Whether the steps are today's, but for placing a house that is still set aside."""
        placings = [step for step in steps_of(game) if isinstance(step, PlaceHouse)]
        unplaced = [PlaceHouse(self._buyer, self._bid)] if game.house_set_aside else []
        return placings == unplaced and _other_steps(game) == _other_steps(self.today)

    def _price(self, street: Deed) -> int:
        return max(self._bid, street.house_cost)

    def _is_the_price(self, game: rules.Game, paid: v1.Paid, square: int) -> bool:
        street = require_building_site(game, self._buyer, square)
        return (paid.payer, paid.payee, paid.amount) == (account(self._buyer), BANK, self._price(street))

    def _may_end(self, game: rules.Game, is_sold: bool) -> bool:
        """An auctioned house is sold, or waits to be placed, or goes back because its winner cannot build it."""
        if is_sold or not self.before.house_set_aside:
            return is_sold and not game.house_set_aside
        sites = PlaceHouse(self._buyer, self._bid).candidates(game)
        prices = [self._price(game.deed(site.square)) for site in sites if site.square is not None]
        return game.house_set_aside or all(price > game.seats[self._buyer].cash for price in prices)


def _pass_the_turn(move: Move, records: Sequence[v1.Record]) -> None:
    """Check the change of turn against today's rules. It follows when the turn's seat has left during the auction."""
    probe = Move(copy_of(move.game), move.now, move.by)
    probe.agenda.clear()
    proceed(probe)
    if [each.event for each in without_clocks(records)] != [each.event for each in without_clocks(probe.records)]:
        raise DoesNotFollowError(records[0].seq, "the rules do not end the turn like this")
    for record in records:
        emit(move, record)


def _other_steps(game: rules.Game) -> list[Step]:
    return [step for step in steps_of(game) if not isinstance(step, PlaceHouse)]


def _within_the_turn(records: Sequence[v1.Record]) -> list[v1.Record]:
    return list(takewhile(lambda record: not isinstance(record.event, v1.TurnEnded), records))


def _sale_in(records: Sequence[v1.Record]) -> list[v1.Record]:
    built = [
        record
        for earlier, record in pairwise(records)
        if isinstance(record.event, v1.BuildingsChanged) and _is_of_the_sale(earlier.event)
    ]
    return [record for record in records if record in built or _is_of_the_sale(record.event)]


def _is_of_the_sale(event: v1.Event) -> bool:
    match event:
        case v1.HouseSetAside() | v1.Chosen(topic="last_house") | v1.AuctionOpened(auction=v1.Auction(hotel=True)):
            return True
        case v1.Paid(reason=v1.Reason.BUILDING) | v1.Paid(reason=v1.Reason.AUCTION, square=None):
            return True
    return False
