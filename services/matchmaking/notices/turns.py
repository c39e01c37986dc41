"""`your_turn` notices: telling people when a game that they share with others begins to wait for them."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from landlord import v1
from landlord.runtime.clock import clock
from landlord.runtime.db.pool import Connection

from . import store
from .notifier import Addressed
from .store import KEPT_FOR

Players = Sequence[str | None]
"""By seat. A bot has none."""


async def track_turns(connection: Connection, games: Mapping[str, Players]) -> None:
    """Record who sits where in games. A game of one person is left out, and costs nothing more."""
    if shared := [(game_id, players) for game_id, players in games.items() if len(set(players) - {None}) > 1]:
        await store.save_turn_players(connection, shared)


async def apply_turns(
    connection: Connection, events: Mapping[str, list[v1.Record]], began: datetime
) -> list[Addressed]:
    """Apply games' new records, and return the notices that are due. Records from before `began` cause none."""
    now = clock.now()
    since = max(began, now - KEPT_FOR)
    notices: list[Addressed] = []
    changes = []
    for game_id, players, before in await store.read_turns(connection, list(events)):
        awaited, calls = whose_turn(game_id, players, set(before), events[game_id], since)
        notices += [(player, call) for player, call in calls if call.deadline is None or call.deadline > now]
        if awaited != set(before):
            changes.append({"game_id": game_id, "awaited": awaited})
    if changes:
        await store.save_awaited(connection, changes)
    return notices


def whose_turn(
    game_id: str, players: Players, awaited: set[str], records: list[v1.Record], since: datetime
) -> tuple[set[str], list[tuple[str, v1.YourTurnNotice]]]:
    """Whom the game waits for after the records, and what they ask of people that is still unanswered."""
    player_at = dict(enumerate(players)).get
    turns: dict[str, v1.YourTurnNotice] = {}
    offers: dict[int, tuple[str, v1.YourTurnNotice]] = {}
    for record in records:
        match record.event:
            case v1.WaitsChanged(waiting=waiting):
                waits = {player: wait for wait in reversed(waiting) if (player := player_at(wait.seat))}
                turns = {
                    player: v1.YourTurnNotice(
                        game_id=game_id, seat=wait.seat, seq=record.seq, to=wait.to, deadline=wait.deadline
                    )
                    for player, wait in waits.items()
                    if record.at >= since and (player in turns or player not in awaited)
                }
                awaited = set(waits)
            case v1.OfferMade(offer=offer) if record.at >= since:
                if (player := player_at(offer.to)) and player != player_at(offer.seat):
                    notice = v1.YourTurnNotice(
                        game_id=game_id, seat=offer.to, seq=record.seq, offer=offer.id, deadline=offer.deadline
                    )
                    offers[offer.id] = player, notice
            case v1.OfferAccepted(offer=v1.Offer(id=closed)) | v1.OfferClosed(offer=closed):
                offers.pop(closed, None)
    return awaited, sorted([*turns.items(), *offers.values()], key=lambda call: call[1].seq)
