"""Handlers for a game's commands, stream, export and tickets."""

from msgspec import Raw, Struct, json

from landlord import v1
from landlord.runtime import operations
from landlord.runtime.command_routing import operation_for
from landlord.v1.bus import GameRequest

from .. import routes
from ..auth.authentication import Caller
from ..context import Gateway
from ..sharing import PagedExport
from ..streams import GameStream
from .binding import handles
from .presence import game_place


class _Made(Struct):
    """As much of a command's result as tells which move it made, if any."""

    seq: int
    events: list[Raw]


_decode_made = json.Decoder(_Made).decode


@handles(routes.SEND_COMMAND)
async def send_command(gateway: Gateway, request: v1.SendCommandRequest, caller: Caller) -> Raw | v1.CommandResult:
    """Forward a command to the service that takes its kind of action, and return its result as that service's JSON.

    A move is announced before it is answered. So a stream has often had it worded, and that result is returned instead.
    """
    operation = operation_for(request)
    call = gateway.bus.call_for_json(
        operation, request, player=caller.player, key=request.request_id, token_id=caller.token_id, lang=caller.lang
    )
    if caller.lang is None:
        return await call
    with gateway.streams.overhear(request.game_id) as moves:
        reply = await call
    made = _decode_made(reply)
    move = next((move for move in moves if move.seq == made.seq and made.events), None)
    return (move and move.as_result(caller.player, caller.lang)) or reply


@handles(routes.WATCH_GAME)
async def watch_game(gateway: Gateway, request: v1.WatchGameRequest, caller: Caller) -> GameStream:
    """Open a game's stream."""
    stream = await gateway.streams.open(request, caller)
    if request.presence:
        gateway.streams.presence.follow(game_place(gateway, request.game_id), stream)
    return stream


@handles(routes.EXPORT_GAME)
async def export_game(gateway: Gateway, request: v1.ExportGameRequest, caller: Caller) -> PagedExport:
    """Return a finished game with its seed and all its events. Raises `ProblemError` if it is not finished."""
    # As a watcher: a finished game has no secrets, and everyone should get the same file.
    game = await gateway.bus.call(operations.GET_GAME, v1.GetGameRequest(game_id=request.game_id))
    return PagedExport(gateway.bus, gateway.exports, game)


@handles(routes.CREATE_TICKET)
async def create_ticket(gateway: Gateway, request: v1.CreateTicketRequest, caller: Caller) -> v1.Ticket:
    """Issue a ticket for a game's stream."""
    assert caller.credential is not None
    # Asked only so that a game that does not exist is a 404.
    await gateway.bus.call(operations.GET_SEQ, GameRequest(game_id=request.game_id))
    return gateway.tokens.issue_ticket(caller.credential, request.game_id)
