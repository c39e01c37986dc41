"""The routes of analysis."""

from landlord import strategy, v1
from landlord.v1.analysis_service_pb2_grpc import AnalysisServiceServicer as Analysis

from ..callers import Caller
from ..desk import Desk
from ..endpoint import Endpoint, Route


async def _get_odds(desk: Desk, request: v1.GetOddsRequest, caller: Caller) -> v1.Odds:
    return strategy.odds(request.board, request.jail or v1.JailStay.SHORT)


ENDPOINTS = (Endpoint(Analysis.GetOdds, _get_odds, Route("GET /v1/boards/{board}/odds")),)
