"""Every operation of the API. REST, gRPC, the socket and the OpenAPI document are all made from this table."""

from landlord.runtime.operations import Board, Ledger, Matchmaking, Trading
from landlord.v1.game_service_pb2_grpc import GameServiceServicer as Games
from landlord.v1.ledger_service_pb2_grpc import LedgerServiceServicer as Books
from landlord.v1.market_service_pb2_grpc import MarketServiceServicer as Market
from landlord.v1.player_service_pb2_grpc import PlayerServiceServicer as Players
from landlord.v1.rules_service_pb2_grpc import RulesServiceServicer as Rules

from . import answers, sharing
from .answers import ask, look_up
from .endpoint import Endpoint, Route

_GAME = "/v1/games/{game_id}"
_RULE_SET = "/v1/rule-sets/{rule_set_id}"

ENDPOINTS = (
    Endpoint(Players.CreatePlayer, ask(Matchmaking.CREATE_PLAYER), Route("POST /v1/players", 201)),
    Endpoint(Players.GetMe, ask(Matchmaking.GET_ME), Route("GET /v1/players/me"), needs_token=True),
    Endpoint(Games.CreateGame, ask(Matchmaking.CREATE_GAME), Route("POST /v1/games", 201), needs_token=True),
    Endpoint(Games.GetGame, ask(Board.GET_GAME), Route(f"GET {_GAME}")),
    SEND_COMMAND := Endpoint(
        Games.SendCommand, answers.send_command, Route(f"POST {_GAME}/commands"), needs_token=True
    ),
    Endpoint(Games.ListEvents, ask(Board.LIST_EVENTS), Route(f"GET {_GAME}/events")),
    WATCH_GAME := Endpoint(Games.WatchGame, answers.watch_game, Route(f"GET {_GAME}/stream")),
    Endpoint(Games.ExportGame, answers.export_game, Route(f"GET {_GAME}/export")),
    Endpoint(Games.CreateTicket, answers.create_ticket, Route(f"POST {_GAME}/tickets", 201), needs_token=True),
    Endpoint(Books.GetLedger, ask(Ledger.GET_LEDGER), Route(f"GET {_GAME}/ledger")),
    Endpoint(Books.GetStatement, ask(Ledger.GET_STATEMENT), Route(f"GET {_GAME}/ledger/statements/{{seat}}")),
    Endpoint(Books.GetSettlement, ask(Ledger.GET_SETTLEMENT), Route(f"GET {_GAME}/ledger/settlement")),
    Endpoint(Market.ListOffers, ask(Trading.LIST_OFFERS), Route(f"GET {_GAME}/offers")),
    Endpoint(Market.ListAuctions, ask(Trading.LIST_AUCTIONS), Route(f"GET {_GAME}/auctions")),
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
