"""Limits on a game's events and open offers. They are the operator's, and so are no part of the rules."""

from datetime import datetime

from landlord import errors, rules, v1
from landlord.rules.classic.ending import cut_short
from landlord.runtime.limits import Limits


def end_if_too_long(limits: Limits, game: rules.Game, now: datetime) -> list[v1.Record]:
    """End a game that has reached the limit on events, and return the records, if any.

    They go into the move that reaches the limit, so that no crash can come between the two.
    """
    return cut_short(game, now) if game.seq >= limits.game_events and not game.finished else []


def check_room_for_offer(limits: Limits, game: rules.Game, player: str, command: v1.SendCommandRequest) -> None:
    """Raise a problem if an offer or a counter-offer would put its seat over the limit on open offers.

    Every frame carries the open offers, and the rules let a seat add to its own by countering.
    """
    if len(game.offers) < limits.open_offers or not isinstance(command.action, v1.MakeOffer | v1.Counter):
        return
    seats = [seat for seat in game.seats_played_by(player) if command.seat in (None, seat)]
    if len(seats) == 1 and sum(offer.seat == seats[0] for offer in game.offers) >= limits.open_offers:
        raise errors.TOO_MANY_OFFERS_WITH_COUNTERS(open_offers=limits.open_offers)
