"""The measure of an unfair trade, which tournaments' flags and ratings share."""

from typing import NamedTuple

from msgspec.structs import replace

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.bus.client import Bus
from landlord.strategy import appraise

MIN_LOST_SHARE = 0.5
"""A trade is a gift if one side loses this share of what it hands over."""
MIN_FLAGGED_LOSS = 100
"""One seat's gifts to another are flagged once they add up to this, so splitting a gift hides nothing."""


class Gift(NamedTuple):
    """An unfair trade: the two seats, what the giver loses and what the receiver gains."""

    giver: int
    receiver: int
    loss: int
    gain: int


async def read_game_before(bus: Bus, game_id: str, seq: int) -> v1.Game:
    """Ask the board service for a game as it stood just before an event."""
    return await bus.call(operations.GET_GAME, v1.GetGameRequest(game_id=game_id, at=seq - 1))


def gift_in(game: v1.Game, offer: v1.Offer) -> Gift | None:
    """The gift that accepting an offer amounts to, if any, by the expert bot's valuation."""
    worth = appraise(game, _with_cash_netted(offer))
    (min_gain, given, giver), (max_gain, _, receiver) = sorted(
        [(worth.offerer_gains, worth.offerer_gives, offer.seat), (worth.receiver_gains, worth.receiver_gives, offer.to)]
    )
    is_gift = min_gain < 0 and -min_gain >= MIN_LOST_SHARE * given
    return Gift(giver, receiver, -min_gain, max_gain) if is_gift else None


def _with_cash_netted(offer: v1.Offer) -> v1.Offer:
    """Cancel the cash that goes both ways, which would make a gift look like a small part of a large trade."""
    both = min(offer.give.cash, offer.take.cash)
    give, take = (replace(bundle, cash=bundle.cash - both) for bundle in (offer.give, offer.take))
    return replace(offer, give=give, take=take)
