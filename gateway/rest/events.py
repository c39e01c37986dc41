"""A stream as server-sent events."""

import asyncio

import msgspec
from litestar.types import ASGIApp, Receive, Scope, Send

from ..desk import Desk
from ..endpoint import Endpoint, Route
from ..streams import OrderedStream, Parcel, ticket_subject
from .logbook import current_visit
from .reading import Layout, as_integer, read_caller, read_headers

# The last asks nginx not to hold events back.
_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]


def event_stream(desk: Desk, endpoint: Endpoint, route: Route) -> ASGIApp:
    layout = Layout(endpoint, route)

    async def watch(scope: Scope, receive: Receive, send: Send) -> None:
        headers = read_headers(scope)
        caller = read_caller(desk, scope, headers)
        fields = layout.from_url(scope, "ticket")
        if "ticket" in fields:
            subject = ticket_subject(endpoint.name, *(fields[name] for name in route.path_fields))
            credential = desk.doorkeeper.identify_ticket(fields.pop("ticket"), subject)
            caller = caller._replace(credential=credential, user=None)
        # A browser reconnects to the URL that it began with, so the header is the newer of the two.
        if last_event_id := headers.get(b"last-event-id"):
            fields["after"] = as_integer(last_event_id)
        with await endpoint.call(desk, fields, caller, current_visit.get()) as stream:
            # Only a 204 tells a browser not to come back for more.
            await send({"type": "http.response.start", "status": 204 if stream.is_over else 200, "headers": _HEADERS})
            listening = asyncio.create_task(_close_on_disconnect(stream, receive))
            try:
                await _send_events(stream, send)
            finally:
                listening.cancel()

    return watch


async def _send_events(stream: OrderedStream, send: Send) -> None:
    last_words = b""
    try:
        async for parcel in stream:
            await send({"type": "http.response.body", "body": as_event(parcel), "more_body": True})
    except Exception as error:
        problem = current_visit.get().fail(error).to_problem()
        last_words = b"event: problem\ndata: %b\n\n" % msgspec.json.encode(problem)
    await send({"type": "http.response.body", "body": last_words, "more_body": False})


def as_event(parcel: Parcel) -> bytes:
    """A heartbeat has a name and no id, so that plain messages are news, and their ids only grow."""
    head = b"event: heartbeat" if parcel.is_heartbeat else b"id: %d" % parcel.seq
    return b"%b\ndata: %b\n\n" % (head, parcel.json)


async def _close_on_disconnect(stream: OrderedStream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.close()
