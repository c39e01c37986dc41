"""What matchmaking answers about the queue."""

from landlord import v1

from ..calls import Operation
from .board import VIA_BOARD_S


class Queue:
    JOIN = Operation("matchmaking", "join_queue", v1.JoinQueueRequest, v1.QueueTicket, keyed=True)
    GET_TICKET = Operation(
        "matchmaking", "get_queue_ticket", v1.GetQueueTicketRequest, v1.QueueTicket, timeout_s=VIA_BOARD_S
    )
    LIST_TICKETS = Operation("matchmaking", "list_queue_tickets", v1.ListQueueTicketsRequest, v1.QueueTicketList)
    ACCEPT = Operation("matchmaking", "accept_queue_ticket", v1.AcceptQueueTicketRequest, v1.QueueTicket, keyed=True)
    CANCEL = Operation("matchmaking", "cancel_queue_ticket", v1.CancelQueueTicketRequest, v1.QueueTicket, keyed=True)
    GET_SUMMARY = Operation("matchmaking", "get_queue", v1.GetQueueRequest, v1.QueueSummary)
