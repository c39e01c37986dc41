"""The API's endpoints: each rpc of the contract, joined to its handler.

Most rpcs are forwarded to the service that owns them. The modules here handle those whose `service` is the gateway,
and the few that need a step before they are forwarded.
"""

from .. import routes
from . import accounts, games, notices, rooms, rules, tournament_files, tournaments
from .binding import bind

__all__ = ["ENDPOINTS", "GET_RULE_SET", "SEND_COMMAND", "WATCH_GAME"]

ENDPOINTS = bind(routes.ALL, [accounts, games, notices, rooms, rules, tournament_files, tournaments])

_BY_NAME = {endpoint.name: endpoint for endpoint in ENDPOINTS}
GET_RULE_SET, SEND_COMMAND, WATCH_GAME = _BY_NAME["GetRuleSet"], _BY_NAME["SendCommand"], _BY_NAME["WatchGame"]
