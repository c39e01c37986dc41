"""Offers that close without a deal."""

from collections.abc import Callable

from landlord import v1

from ..engine.move import Move


def confidants(offer: v1.Offer) -> list[int]:
    """The seats that an offer's events are a secret to. None, if it is public."""
    return [offer.seat, offer.to] if offer.secret else []


def void_offers(move: Move, affected: Callable[[v1.Offer], bool]) -> None:
    for offer in list(move.game.offers):
        if affected(offer):
            move.emit(v1.OfferClosed(offer=offer.id, outcome=v1.OfferOutcome.VOID), confidants(offer))
