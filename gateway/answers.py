"""How each operation is answered. Most are passed to the service that decides them."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from landlord import v1
from landlord.runtime.calls import Operation
from landlord.runtime.operations import Board, Matchmaking, operation_for
from landlord.runtime.problems import ProblemError
from landlord.v1.bus import GameRequest

from . import sharing
from .callers import Caller
from .desk import Answer, Desk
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
            token_id=caller.credential.token_id if caller.credential else None,
        )

    return answer


def look_up(find: Callable[[], Struct]) -> Answer:
    async def answer(desk: Desk, request: Struct, caller: Caller) -> Struct:
        return find()

    return answer


async def send_command(desk: Desk, request: v1.SendCommandRequest, caller: Caller) -> v1.CommandResult:
    return await desk.bus.call(operation_for(request), request, player=caller.player, key=request.request_id)


async def watch_game(desk: Desk, request: v1.WatchGameRequest, caller: Caller) -> Stream:
    return await desk.streams.open(request, caller)


async def export_game(desk: Desk, request: v1.ExportGameRequest, caller: Caller) -> v1.Export:
    # As a watcher: a finished game has no secrets, and everyone should get the same file.
    game = await desk.bus.call(Board.GET_GAME, v1.GetGameRequest(game_id=request.game_id))
    if game.seed is None:
        raise ProblemError(409, "not_finished", "A game can be exported once it is over, and this one is not.")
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


async def get_board(desk: Desk, request: v1.GetBoardRequest, caller: Caller) -> v1.Board:
    return sharing.get_board(request.board)


async def create_rule_set(desk: Desk, request: v1.CreateRuleSetRequest, caller: Caller) -> v1.RuleSet:
    rule_set = await desk.bus.call(Matchmaking.CREATE_RULE_SET, request, player=caller.player, key=request.request_id)
    return sharing.with_links(rule_set, desk.links.base_url(caller.host))


async def get_rule_set(desk: Desk, request: v1.GetRuleSetRequest, caller: Caller) -> v1.RuleSet:
    rule_set = await desk.bus.call(Matchmaking.GET_RULE_SET, request, player=caller.player)
    return sharing.with_links(rule_set, desk.links.base_url(caller.host))


async def list_rule_sets(desk: Desk, request: v1.ListRuleSetsRequest, caller: Caller) -> v1.RuleSetPage:
    page = await desk.bus.call(Matchmaking.LIST_RULE_SETS, request, player=caller.player)
    base_url = desk.links.base_url(caller.host)
    return replace(page, rule_sets=[sharing.with_links(rule_set, base_url) for rule_set in page.rule_sets])


async def get_qr_code(desk: Desk, request: v1.GetQrCodeRequest, caller: Caller) -> v1.Image:
    rule_set = await get_rule_set(desk, v1.GetRuleSetRequest(rule_set_id=request.rule_set_id), caller)
    return sharing.qr_code(rule_set, request.format)
