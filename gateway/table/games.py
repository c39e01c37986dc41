"""Games, their books and their markets."""

from landlord.runtime.operations import Board, Ledger, Matchmaking, Trading
from landlord.v1.game_service_pb2_grpc import GameServiceServicer as Games
from landlord.v1.ledger_service_pb2_grpc import LedgerServiceServicer as Books
from landlord.v1.market_service_pb2_grpc import MarketServiceServicer as Market

from .. import answers
from ..answers import ask
from ..endpoint import Endpoint, Route

_GAME = "/v1/games/{game_id}"

ENDPOINTS = (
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
    Endpoint(Market.GetAuctionPrices, ask(Trading.GET_AUCTION_PRICES), Route("GET /v1/market/prices")),
)
