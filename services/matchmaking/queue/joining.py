"""Checking a request for a ticket, and making it."""

import asyncpg

from landlord import errors, rules, v1
from landlord.rules.state.accounts import MAX_SEATS
from landlord.runtime.db.pool import Connection
from landlord.runtime.ids import new_id

from ..accounts.players import Player, blocks_among, read_players, unknown_player
from ..ratings.skill import Skill
from .store import SEARCH_BEGINS

_USUAL_SEATS = 4
_EXPIRES_AFTER_S = 600

_TICKET = """
    INSERT INTO queue_tickets (
        id, status, preset, table_sizes, rated, with_bot_accounts, fill_after_s, fill_with, expires_at, rating
    )
    SELECT $1, 'gathering', $2, $3, $4, $5, $6, $7, now() + $8 * interval '1 second', avg(coalesce(rating, $10))
    FROM unnest($9::text[]) AS member LEFT JOIN ratings ON player = member AND preset = $2
"""
_MEMBERS = """
    INSERT INTO queue_members (ticket_id, player, place, accepted)
    SELECT $1, player, place, false FROM unnest($2::text[]) WITH ORDINALITY AS member (player, place)
"""
_ACCEPT = "UPDATE queue_members SET accepted = true WHERE ticket_id = $1 AND player = $2"
# A delay is added to the ticket's life, or a long one would outlast every ticket.
_BEGIN_SEARCH = f"""
    UPDATE queue_tickets AS ticket
    SET status = 'waiting', waiting_since = now(), expires_at = expires_at + (greatest({SEARCH_BEGINS}, now()) - now())
    WHERE id = $1 AND status = 'gathering'
    AND NOT EXISTS (SELECT FROM queue_members WHERE ticket_id = $1 AND NOT accepted)
"""
_HELD = "SELECT ticket_id FROM queue_members WHERE player = $1 AND accepted AND open AND ticket_id <> $2"


async def make_ticket(connection: Connection, maker: Player, request: v1.JoinQueueRequest) -> str:
    preset = "classic" if request.preset is None else request.preset
    rules.resolve_rules(preset)
    party = await _party(connection, maker, request.party)
    ticket_id, players = new_id(), [member.id for member in party]
    await connection.execute(
        _TICKET,
        ticket_id,
        preset,
        _table_sizes(request, len(party)),
        request.rated,
        request.with_bot_accounts or any(member.is_bot for member in party),
        request.fill_after_s,
        request.fill_with or v1.BotLevel.NORMAL,
        _expires_after_s(request),
        players,
        Skill().rating,
    )
    await connection.execute(_MEMBERS, ticket_id, players)
    await accept(connection, ticket_id, maker.id)
    return ticket_id


async def accept(connection: Connection, ticket_id: str, player: str) -> None:
    """A player is on one open ticket at most. Of two that race, a unique index lets one through."""
    if held := await connection.fetchval(_HELD, player, ticket_id):
        raise errors.ALREADY_QUEUED(held=held)
    try:
        await connection.execute(_ACCEPT, ticket_id, player)
    except asyncpg.UniqueViolationError:
        raise errors.ALREADY_QUEUED_RACE() from None
    await connection.execute(_BEGIN_SEARCH, ticket_id)


async def _party(connection: Connection, maker: Player, others: list[str]) -> list[Player]:
    if not others:
        return [maker]
    if len({maker.id, *others}) <= len(others):
        raise errors.BAD_PARTY_MEMBERS()
    known = await read_players(connection, others)
    for player_id in others:
        if (player := known.get(player_id)) is None or not player.can_be_seated:
            raise unknown_player("party", player_id)
    if await blocks_among(connection, [maker.id, *others]):
        raise errors.BLOCKED_PARTY()
    return [maker, *(known[player_id] for player_id in others)]


def _table_sizes(request: v1.JoinQueueRequest, party: int) -> list[int]:
    """A rated party meets only parties of its own size, and one at least."""
    possible = range(2 * party, MAX_SEATS + 1, party) if request.rated else range(max(party, 2), MAX_SEATS + 1)
    if not possible:
        raise errors.BAD_PARTY_SIZE(max_seats=MAX_SEATS // 2, party=party)
    for size in request.table_sizes:
        if size not in possible:
            kind, sizes = "rated party" if request.rated else "party", ", ".join(map(str, possible))
            raise errors.BAD_TABLE_SIZE(kind=kind, party=party, sizes=sizes, size=size)
    return sorted(set(request.table_sizes)) or [max(_USUAL_SEATS, possible[0])]


def _expires_after_s(request: v1.JoinQueueRequest) -> int:
    fill_after_s = request.fill_after_s or 0
    if request.expires_after_s is not None and request.expires_after_s <= fill_after_s:
        raise errors.EXPIRES_TOO_SOON()
    return request.expires_after_s or fill_after_s + _EXPIRES_AFTER_S
