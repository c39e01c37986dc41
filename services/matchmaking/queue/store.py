"""The queue's rows. A ticket is locked before it is changed, so a match, a cancel and an expiry have one winner."""

import math
from collections import defaultdict
from collections.abc import Sequence

import asyncpg

from landlord import errors, v1
from landlord.runtime.db.pool import Connection

from .algorithm import reach

OPEN = (v1.QueueStatus.GATHERING, v1.QueueStatus.WAITING)

# Worked out at each read, so that a delay also holds a ticket that was made before its member abandoned a game.
SEARCH_BEGINS = """greatest(ticket.waiting_since, (
    SELECT max(delayed_until) FROM queue_members AS member JOIN played_seats USING (player)
    WHERE member.ticket_id = ticket.id AND delayed_until IS NOT NULL
))"""
"""SQL for when the search for a table begins or began, for a waiting row of `queue_tickets AS ticket`."""

_TICKETS = f"""
    SELECT *, extract(epoch FROM now() - {SEARCH_BEGINS})::float AS waited_s
    FROM unnest($1::text[]) WITH ORDINALITY AS asked (id, place) JOIN queue_tickets AS ticket USING (id)
    ORDER BY place
"""
_MEMBERS = """
    SELECT ticket_id, player, name, accepted, seat, (
        SELECT max(delayed_until) FROM played_seats WHERE player = member.player AND delayed_until > now()
            AND member.accepted AND member.open
    )
    FROM queue_members AS member JOIN players ON players.id = player WHERE ticket_id = ANY($1) ORDER BY place
"""
_CLOSE = """
    WITH closed AS (UPDATE queue_tickets SET status = $2 WHERE id = ANY($1))
    UPDATE queue_members SET open = false WHERE ticket_id = ANY($1) RETURNING ticket_id, player
"""


async def read_tickets(connection: Connection, ticket_ids: Sequence[str]) -> list[v1.QueueTicket]:
    # In this order: a ticket that is read as matched then has its seats.
    tickets = await connection.fetch(_TICKETS, ticket_ids)
    members = defaultdict(list)
    for ticket_id, player, name, accepted, seat, until in await connection.fetch(_MEMBERS, ticket_ids):
        members[ticket_id].append(
            v1.QueueMember(player=player, name=name, accepted=accepted, seat=seat, delayed_until=until)
        )
    return [_present(row, members[row["id"]]) for row in tickets]


async def read_own_ticket(connection: Connection, ticket_id: str, player: str, *, lock: bool = False) -> v1.QueueTicket:
    if lock:
        await connection.execute("SELECT FROM queue_tickets WHERE id = $1 FOR UPDATE", ticket_id)
    for ticket in await read_tickets(connection, [ticket_id]):
        if any(member.player == player for member in ticket.members):
            return ticket
    raise errors.NO_SUCH_TICKET(ticket_id=ticket_id)


async def close(connection: Connection, ticket_ids: Sequence[str], status: v1.QueueStatus) -> list[tuple[str, str]]:
    """Close open tickets that the caller has locked. Gives each member, as the ticket's id and the player's."""
    return [(ticket_id, player) for ticket_id, player in await connection.fetch(_CLOSE, ticket_ids, status)]


def _present(row: asyncpg.Record, members: list[v1.QueueMember]) -> v1.QueueTicket:
    status = v1.QueueStatus(row["status"])
    within = reach(max(row["waited_s"], 0)) if status is v1.QueueStatus.WAITING else math.inf
    return v1.QueueTicket(
        id=row["id"],
        status=status,
        preset=row["preset"],
        table_sizes=row["table_sizes"],
        rated=row["rated"],
        members=members,
        fill_after_s=row["fill_after_s"],
        fill_with=v1.BotLevel(row["fill_with"]),
        with_bot_accounts=row["with_bot_accounts"],
        created_at=row["created_at"],
        expires_at=row["expires_at"],
        min_rating=round(row["rating"] - within) if within < math.inf else None,
        max_rating=round(row["rating"] + within) if within < math.inf else None,
        game_id=row["game_id"],
        delayed_until=max((member.delayed_until for member in members if member.delayed_until), default=None),
    )
