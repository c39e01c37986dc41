"""What the queue answers, and the end of tickets that nobody matched."""

from datetime import timedelta

from landlord import errors, v1
from landlord.runtime.bus.messages import Call
from landlord.runtime.db.pool import Connection

from ..accounts.players import read_caller
from ..context import Context
from ..retention import purge
from . import joining
from .store import OPEN, SEARCH_BEGINS, close, read_own_ticket, read_tickets

KEPT_FOR = timedelta(days=2)
_INVITATIONS_SHOWN = 50
_AT_ONCE = 1000

_OPEN_TICKETS = """
    SELECT ticket_id FROM queue_members JOIN queue_tickets ON id = ticket_id WHERE player = $1 AND open
    ORDER BY accepted DESC, created_at DESC LIMIT $2
"""
_SUMMARY = f"""
    SELECT preset, rated, count(*), extract(epoch FROM now() - min(since))::integer
    FROM queue_tickets AS ticket JOIN queue_members ON id = ticket_id, {SEARCH_BEGINS} AS since
    WHERE status = 'waiting' AND since <= now()
    GROUP BY preset, rated ORDER BY preset, rated
"""
_DUE = """
    SELECT id FROM queue_tickets WHERE status IN ('gathering', 'waiting') AND expires_at <= now()
    LIMIT $1 FOR UPDATE SKIP LOCKED
"""


class Handlers:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._database = context.database

    async def join(self, call: Call[v1.JoinQueueRequest]) -> v1.QueueTicket:
        async def work(connection: Connection) -> v1.QueueTicket:
            maker = await read_caller(connection, call)
            ticket_id = await joining.make_ticket(connection, maker, call.body)
            invitation = v1.PartyInvitedNotice(ticket_id=ticket_id, by=maker.id)
            await self._context.notify(connection, [(player, invitation) for player in call.body.party])
            return await read_own_ticket(connection, ticket_id, maker.id)

        return await self._context.idempotency.once(call, v1.QueueTicket, work)

    async def accept(self, call: Call[v1.AcceptQueueTicketRequest]) -> v1.QueueTicket:
        async def work(connection: Connection) -> v1.QueueTicket:
            player = (await read_caller(connection, call)).id
            ticket = _unmatched(await read_own_ticket(connection, call.body.ticket_id, player, lock=True))
            if ticket.status not in OPEN:
                raise errors.TICKET_CLOSED(status=ticket.status)
            await joining.accept(connection, ticket.id, player)
            return await read_own_ticket(connection, ticket.id, player)

        return await self._context.idempotency.once(call, v1.QueueTicket, work)

    async def cancel(self, call: Call[v1.CancelQueueTicketRequest]) -> v1.QueueTicket:
        async def work(connection: Connection) -> v1.QueueTicket:
            player = (await read_caller(connection, call)).id
            ticket = _unmatched(await read_own_ticket(connection, call.body.ticket_id, player, lock=True))
            if ticket.status in OPEN:
                members = await close(connection, [ticket.id], v1.QueueStatus.CANCELLED)
                notice = v1.TicketCancelledNotice(ticket_id=ticket.id, by=player)
                await self._context.notify(connection, [(other, notice) for _, other in members if other != player])
            return await read_own_ticket(connection, ticket.id, player)

        return await self._context.idempotency.once(call, v1.QueueTicket, work)

    async def get_ticket(self, call: Call[v1.GetQueueTicketRequest]) -> v1.QueueTicket:
        async with self._database.connection() as connection:
            ticket = await read_own_ticket(connection, call.body.ticket_id, (await read_caller(connection, call)).id)
        if ticket.game_id:
            # The caller will open the game next.
            await self._context.starter.ensure(ticket.game_id)
        return ticket

    async def list_tickets(self, call: Call[v1.ListQueueTicketsRequest]) -> v1.QueueTicketList:
        async with self._database.connection() as connection:
            player = (await read_caller(connection, call)).id
            rows = await connection.fetch(_OPEN_TICKETS, player, 1 + _INVITATIONS_SHOWN)
            return v1.QueueTicketList(tickets=await read_tickets(connection, [row["ticket_id"] for row in rows]))

    async def get_summary(self, _: Call[v1.GetQueueRequest]) -> v1.QueueSummary:
        pools = [
            v1.QueuePool(preset=preset, rated=rated, players=players, longest_wait_s=longest_wait_s)
            for preset, rated, players, longest_wait_s in await self._database.fetch(_SUMMARY)
        ]
        return v1.QueueSummary(pools=pools)

    async def expire(self) -> None:
        async with self._database.transaction() as connection:
            if due := [row["id"] for row in await connection.fetch(_DUE, _AT_ONCE)]:
                members = await close(connection, due, v1.QueueStatus.EXPIRED)
                notices = [(player, v1.TicketExpiredNotice(ticket_id=ticket_id)) for ticket_id, player in members]
                await self._context.notify(connection, notices)

    async def purge_old(self) -> None:
        await purge(self._database, "queue_tickets", "created_at < now() - $1::interval", KEPT_FOR)


def _unmatched(ticket: v1.QueueTicket) -> v1.QueueTicket:
    if ticket.status is v1.QueueStatus.MATCHED:
        raise errors.ALREADY_MATCHED(game_id=ticket.game_id)
    return ticket
