"""How each operation is answered. Most are passed to the service that decides them."""

from typing import Any

from msgspec import Struct

from landlord import errors, v1
from landlord.runtime.calls import Operation
from landlord.runtime.operations import Board, operation_for
from landlord.v1.bus import GameRequest

from .callers import Caller
from .desk import Answer, Desk
from .links import with_links
from .streams import Stream

EXPORT_FORMAT = 1
EXPORT_PAGE_EVENTS = 500


def ask(operation: Operation[Any, Any]) -> Answer:
    async def answer(desk: Desk, request: Struct, caller: Caller) -> object:
        return await desk.bus.call(
            operation,
            request,
            player=caller.player,
            key=getattr(request, "request_id", None),
            address=caller.address,
            token_id=caller.token_id,
        )

    return answer


def ask_with_links(operation: Operation[Any, Any]) -> Answer:
    plainly = ask(operation)

    async def answer(desk: Desk, request: Struct, caller: Caller) -> object:
        return with_links(desk.links.base_url(caller.host), await plainly(desk, request, caller))

    return answer


async def send_command(desk: Desk, request: v1.SendCommandRequest, caller: Caller) -> v1.CommandResult:
    operation = operation_for(request)
    return await desk.bus.call(
        operation, request, player=caller.player, key=request.request_id, token_id=caller.token_id
    )


async def watch_game(desk: Desk, request: v1.WatchGameRequest, caller: Caller) -> Stream:
    return await desk.streams.open(request, caller)


async def export_game(desk: Desk, request: v1.ExportGameRequest, caller: Caller) -> v1.Export:
    # As a watcher: a finished game has no secrets, and everyone should get the same file.
    game = await desk.bus.call(Board.GET_GAME, v1.GetGameRequest(game_id=request.game_id))
    if game.seed is None:
        raise errors.NOT_FINISHED_EXPORT()
    events: list[v1.Record] = []
    async with desk.exports:
        while len(events) < game.seq:
            page = v1.ListEventsRequest(game_id=game.id, after=len(events), limit=EXPORT_PAGE_EVENTS)
            events += (await desk.bus.call(Board.LIST_EVENTS, page)).events
    return v1.Export(format=EXPORT_FORMAT, seed=game.seed, game=game, events=events)


async def create_ticket(desk: Desk, request: v1.CreateTicketRequest, caller: Caller) -> v1.Ticket:
    assert caller.credential is not None
    # Asked only so that a game that does not exist is a 404.
    await desk.bus.call(Board.GET_SEQ, GameRequest(game_id=request.game_id))
    return desk.tokens.issue_ticket(caller.credential, request.game_id)
