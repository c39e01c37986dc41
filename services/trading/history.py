"""What a game's events add to the history of the market."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from landlord import v1

from .attendance import Attendance

_OF_THE_MARKET = {
    v1.Paid,
    v1.OfferMade,
    v1.OfferClosed,
    v1.OfferAccepted,
    v1.AuctionOpened,
    v1.BidPlaced,
    v1.AuctionEnded,
}


class MadeOffer(NamedTuple):
    game_id: str
    offer: v1.Offer
    secret_to: list[int]
    at: datetime


class ClosedOffer(NamedTuple):
    game_id: str
    offer_id: int
    outcome: v1.OfferOutcome
    is_published: bool
    at: datetime


class OpenedAuction(NamedTuple):
    game_id: str
    seq: int
    square: int | None
    at: datetime


class PlacedBid(NamedTuple):
    game_id: str
    seq: int
    seat: int
    amount: int
    at: datetime


class EndedAuction(NamedTuple):
    game_id: str
    seq: int
    winner: int | None
    price: int | None
    at: datetime


class Sale(NamedTuple):
    game_id: str
    seq: int
    square: int
    price: int
    reason: v1.Reason
    at: datetime
    counts: bool | None
    """Whether it was made in a real game among several people. None if the game's attendance is not kept."""


@dataclass
class Entries:
    made_offers: list[MadeOffer] = field(default_factory=list)
    closed_offers: list[ClosedOffer] = field(default_factory=list)
    opened_auctions: list[OpenedAuction] = field(default_factory=list)
    bids: list[PlacedBid] = field(default_factory=list)
    ended_auctions: list[EndedAuction] = field(default_factory=list)
    sales: list[Sale] = field(default_factory=list)

    def add(self, game_id: str, record: v1.Record, attendance: Attendance | None) -> None:
        if type(record.event) not in _OF_THE_MARKET:
            return
        seq, at, counts = record.seq, record.at, attendance.is_real_game if attendance else None
        match event := record.event:
            case v1.Paid(reason=v1.Reason.PURCHASE | v1.Reason.AUCTION, square=int(square)):
                self.sales.append(Sale(game_id, seq, square, event.amount, event.reason, at, counts))
            case v1.OfferMade():
                self.made_offers.append(MadeOffer(game_id, event.offer, record.secret_to, at))
            case v1.OfferClosed():
                self.closed_offers.append(ClosedOffer(game_id, event.offer, event.outcome, False, at))
            case v1.OfferAccepted(offer=offer):
                is_published = not record.secret_to
                self.closed_offers.append(ClosedOffer(game_id, offer.id, v1.OfferOutcome.ACCEPTED, is_published, at))
                if sold := _deed_for_cash(offer):
                    self.sales.append(Sale(game_id, seq, *sold, v1.Reason.TRADE, at, counts))
            case v1.AuctionOpened(auction=auction):
                if event.reopened:
                    # Its leader has left. The bids so far stay on record, in an auction that nobody won.
                    self.ended_auctions.append(EndedAuction(game_id, seq, None, None, at))
                self.opened_auctions.append(OpenedAuction(game_id, seq, auction.square, at))
                if auction.leader is not None and auction.bid is not None:
                    self.bids.append(PlacedBid(game_id, seq, auction.leader, auction.bid, at))
            case v1.BidPlaced():
                self.bids.append(PlacedBid(game_id, seq, event.seat, event.amount, at))
            case v1.AuctionEnded():
                self.ended_auctions.append(EndedAuction(game_id, seq, event.winner, event.bid, at))


def _deed_for_cash(offer: v1.Offer) -> tuple[int, int] | None:
    """The square and its price. With anything else in the deal, there is no saying what the deed fetched."""
    for goods, payment in ((offer.give, offer.take), (offer.take, offer.give)):
        is_one_deed = len(goods.deeds) == 1 and goods == v1.Bundle(deeds=goods.deeds)
        if is_one_deed and payment.cash and payment == v1.Bundle(cash=payment.cash) and not offer.merger:
            return goods.deeds[0], payment.cash
    return None
