"""Players and their credentials."""

from landlord.runtime.operations import Matchmaking
from landlord.v1.player_service_pb2_grpc import PlayerServiceServicer as Players

from ..answers import ask
from ..endpoint import Endpoint, Route

ENDPOINTS = (
    Endpoint(Players.CreatePlayer, ask(Matchmaking.CREATE_PLAYER), Route("POST /v1/players", 201)),
    Endpoint(Players.GetMe, ask(Matchmaking.GET_ME), Route("GET /v1/players/me"), needs_token=True),
)
