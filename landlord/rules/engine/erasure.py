"""Erasing what a deleted player wrote in a game: its promises, its reasons for leaving and its names for computers.

The rules ask only whether an offer has a promise and a poll a reason, and narration quotes neither. So a text is
replaced and not dropped, and the log still replays and verifies.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from landlord import v1
from landlord.v1.moves import Roster

from ..setup.seating import name_for
from ..state.game import Game
from ..state.player_ids import is_erased

ERASED_TEXT = "(erased)"


def erased_seats(game: Game) -> list[int]:
    """List the seats whose players have been deleted."""
    return [number for number, seat in enumerate(game.seats) if is_erased(game.roster.people[seat.person])]


def erase_promise(offer: v1.Offer, seats: Collection[int]) -> v1.Offer:
    """Return the offer without its promise, if one of these seats wrote it."""
    return replace(offer, promise=ERASED_TEXT) if offer.promise and offer.seat in seats else offer


def erase_reason(poll: v1.Poll, seats: Collection[int]) -> v1.Poll:
    """Return the poll without its reason, if one of these seats wrote it."""
    return replace(poll, reason=ERASED_TEXT) if poll.reason and poll.seat in seats else poll


def erase_text(record: v1.Record, seats: Collection[int]) -> v1.Record:
    """Return the record without any text that one of these seats wrote."""
    match event := record.event:
        case v1.OfferMade() | v1.OfferAccepted():
            return replace(record, event=replace(event, offer=erase_promise(event.offer, seats)))
        case v1.PollOpened():
            return replace(record, event=replace(event, poll=erase_reason(event.poll, seats)))
    return record


def holds_text(game: Game, seats: Collection[int]) -> bool:
    """Whether an open offer or poll has a text that one of these seats wrote."""
    return any(erase_promise(offer, seats) != offer for offer in game.offers) or any(
        erase_reason(poll, seats) != poll for poll in game.polls
    )


def erase_computers_names(roster: Roster, seatings: Iterable[v1.Event]) -> Roster:
    """Return the roster with their plain names for the computers that an erased host seated.

    `seatings` are a game's `game_started`, `host_changed` and `seat_admitted` events, in order.
    """
    host, names = 0, list(roster.names)
    for event in seatings:
        if isinstance(event, v1.GameStarted | v1.HostChanged):
            host = event.host
        if is_erased(roster.people[host]):
            for seat, level in _computers_seated_by(event):
                others = names[:seat] + names[seat + 1 :]
                names[seat] = name_for(seat, v1.SeatRequest(bot=level), taken=others)
    return replace(roster, names=names)


def _computers_seated_by(event: v1.Event) -> list[tuple[int, v1.BotLevel]]:
    match event:
        case v1.GameStarted():
            return [(seat, seating.bot) for seat, seating in enumerate(event.seats) if seating.bot]
        case v1.SeatAdmitted(seating=v1.Seating(bot=v1.BotLevel() as level)):
            return [(event.seat, level)]
    return []
