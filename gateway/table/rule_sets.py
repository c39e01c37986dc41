"""Options, presets, boards and saved rule sets."""

from landlord.v1.rules_service_pb2_grpc import RulesServiceServicer as Rules

from .. import answers, sharing
from ..answers import look_up
from ..endpoint import Endpoint, Route

_RULE_SET = "/v1/rule-sets/{rule_set_id}"

ENDPOINTS = (
    Endpoint(Rules.ListOptions, look_up(sharing.list_options), Route("GET /v1/options")),
    Endpoint(Rules.ListPresets, look_up(sharing.list_presets), Route("GET /v1/presets")),
    Endpoint(Rules.ListBoards, look_up(sharing.list_boards), Route("GET /v1/boards")),
    Endpoint(Rules.GetBoard, answers.get_board, Route("GET /v1/boards/{board}")),
    Endpoint(Rules.CreateRuleSet, answers.create_rule_set, Route("POST /v1/rule-sets", 201), needs_token=True),
    Endpoint(Rules.ListRuleSets, answers.list_rule_sets, Route("GET /v1/rule-sets"), needs_token=True),
    GET_RULE_SET := Endpoint(Rules.GetRuleSet, answers.get_rule_set, Route(f"GET {_RULE_SET}")),
    Endpoint(
        Rules.GetQrCode,
        answers.get_qr_code,
        Route(f"GET {_RULE_SET}/qr.svg", format="svg"),
        Route(f"GET {_RULE_SET}/qr.png", format="png"),
    ),
)
