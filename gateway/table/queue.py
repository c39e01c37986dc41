"""The queue."""

from landlord.runtime.operations import Queue
from landlord.v1.queue_service_pb2_grpc import QueueServiceServicer as Rpc

from ..answers import ask
from ..endpoint import Endpoint, Route

_TICKETS = "/v1/queue/tickets"
_TICKET = "/v1/queue/tickets/{ticket_id}"

ENDPOINTS = (
    Endpoint(Rpc.GetQueue, ask(Queue.GET_SUMMARY), Route("GET /v1/queue")),
    Endpoint(Rpc.JoinQueue, ask(Queue.JOIN), Route(f"POST {_TICKETS}", 201), needs_token=True),
    Endpoint(Rpc.ListQueueTickets, ask(Queue.LIST_TICKETS), Route(f"GET {_TICKETS}"), needs_token=True),
    Endpoint(Rpc.GetQueueTicket, ask(Queue.GET_TICKET), Route(f"GET {_TICKET}"), needs_token=True),
    Endpoint(Rpc.AcceptQueueTicket, ask(Queue.ACCEPT), Route(f"POST {_TICKET}/accept"), needs_token=True),
    Endpoint(Rpc.CancelQueueTicket, ask(Queue.CANCEL), Route(f"POST {_TICKET}/cancel"), needs_token=True),
)
