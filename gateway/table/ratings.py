"""Leaderboards, profiles and histories."""

from landlord.runtime.operations import Ratings
from landlord.v1.rating_service_pb2_grpc import RatingServiceServicer as Rpc

from ..answers import ask
from ..endpoint import Endpoint, Route

ENDPOINTS = (
    Endpoint(Rpc.GetLeaderboard, ask(Ratings.GET_LEADERBOARD), Route("GET /v1/leaderboards/{preset}")),
    Endpoint(Rpc.GetProfile, ask(Ratings.GET_PROFILE), Route("GET /v1/players/{player_id}/profile")),
    Endpoint(Rpc.ListPlayerGames, ask(Ratings.LIST_GAMES), Route("GET /v1/players/{player_id}/games")),
)
