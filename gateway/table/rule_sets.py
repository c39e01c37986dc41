"""Options, presets, boards and saved rule sets."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from landlord import rules, v1
from landlord.runtime.operations import Matchmaking
from landlord.v1.rules_service_pb2_grpc import RulesServiceServicer as Rules

from ..answers import ask_with_links
from ..callers import Caller
from ..desk import Answer, Desk
from ..endpoint import Endpoint, Route
from ..sharing import qr_code

_RULE_SET = "/v1/rule-sets/{rule_set_id}"

_get_rule_set = ask_with_links(Matchmaking.GET_RULE_SET)


def _look_up(find: Callable[[Any], Struct]) -> Answer:
    async def answer(desk: Desk, request: Struct, caller: Caller) -> Struct:
        return find(request)

    return answer


def _list_boards(_: v1.ListBoardsRequest) -> v1.BoardList:
    return v1.BoardList(boards=[rules.printed_board(board_id) for board_id in v1.BoardId])


async def _get_qr_code(desk: Desk, request: v1.GetQrCodeRequest, caller: Caller) -> v1.Image:
    rule_set = await _get_rule_set(desk, v1.GetRuleSetRequest(rule_set_id=request.rule_set_id), caller)
    return qr_code(rule_set, request.format)


ENDPOINTS = (
    Endpoint(Rules.ListOptions, _look_up(lambda _: rules.list_options()), Route("GET /v1/options")),
    Endpoint(Rules.ListPresets, _look_up(lambda _: rules.list_presets()), Route("GET /v1/presets")),
    Endpoint(Rules.ListBoards, _look_up(_list_boards), Route("GET /v1/boards")),
    Endpoint(Rules.GetBoard, _look_up(lambda asked: rules.printed_board(asked.board)), Route("GET /v1/boards/{board}")),
    Endpoint(
        Rules.CreateRuleSet,
        ask_with_links(Matchmaking.CREATE_RULE_SET),
        Route("POST /v1/rule-sets", 201),
        needs_token=True,
    ),
    Endpoint(
        Rules.ListRuleSets, ask_with_links(Matchmaking.LIST_RULE_SETS), Route("GET /v1/rule-sets"), needs_token=True
    ),
    GET_RULE_SET := Endpoint(Rules.GetRuleSet, _get_rule_set, Route(f"GET {_RULE_SET}")),
    Endpoint(
        Rules.GetQrCode,
        _get_qr_code,
        Route(f"GET {_RULE_SET}/qr.svg", format="svg"),
        Route(f"GET {_RULE_SET}/qr.png", format="png"),
    ),
)
