"""Every operation of the API. REST, gRPC, the socket and the OpenAPI document are all made from this table."""

from . import accounts, analysis, challenges, games, notices, queue, ratings, rooms, rule_sets, tournaments, webhooks
from .games import SEND_COMMAND, WATCH_GAME
from .rule_sets import GET_RULE_SET

__all__ = ["ENDPOINTS", "GET_RULE_SET", "SEND_COMMAND", "WATCH_GAME"]

ENDPOINTS = (
    *accounts.ENDPOINTS,
    *games.ENDPOINTS,
    *challenges.ENDPOINTS,
    *rule_sets.ENDPOINTS,
    *analysis.ENDPOINTS,
    *rooms.ENDPOINTS,
    *queue.ENDPOINTS,
    *ratings.ENDPOINTS,
    *notices.ENDPOINTS,
    *tournaments.ENDPOINTS,
    *webhooks.ENDPOINTS,
)
