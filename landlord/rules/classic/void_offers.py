"""Voiding the open offers that a change in the game has overtaken."""

from collections.abc import Callable

from landlord import v1

from ..engine.move import Move


def confidants(offer: v1.Offer) -> list[int]:
    """List the seats that an offer's events are a secret to. The list is empty if it is public."""
    return [offer.seat, offer.to] if offer.secret else []


def void_offers(move: Move, affected: Callable[[v1.Offer], bool]) -> None:
    """Close as void every open offer for which `affected` is true."""
    for offer in list(move.game.offers):
        if affected(offer):
            move.emit(v1.OfferClosed(offer=offer.id, outcome=v1.OfferOutcome.VOID), confidants(offer))
