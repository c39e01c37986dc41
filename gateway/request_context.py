"""The record of one request: its id, its line in the access log, and its metrics."""

import time
from functools import cache
from typing import Literal

from prometheus_client import Counter, Histogram

from landlord.errors import ProblemError
from landlord.runtime import logs
from landlord.runtime.metrics import LATENCY_BUCKETS_S
from landlord.runtime.problems import explain

Transport = Literal["rest", "socket", "grpc"]

_TURN_LATENCY = Histogram(
    "landlord_turn_latency_seconds",
    "From a command's arrival to the sending of its reply, for moves that were accepted.",
    ["action", "transport"],
    buckets=LATENCY_BUCKETS_S,
)
_REQUESTS = Counter("landlord_requests_total", "Requests answered.", ["operation", "transport", "status"])

# `labels` takes a lock and builds a key each time. No label's value is of a client's choosing, so these stay small.
_turn_latency = cache(_TURN_LATENCY.labels)
_requests = cache(_REQUESTS.labels)

# The status that nginx made customary for a client that left before its reply.
_ABANDONED = 499
# These are counted, but a log line for each would be a flood of its own.
_SHED = ("overloaded", "too_many_requests")


class RequestContext:
    """Collects what is logged and measured about one request.

    Create it in the task that serves the request, so that the bus and the log pick up its id.
    """

    def __init__(self, transport: Transport, operation: str = "unknown") -> None:
        self._started_s = time.perf_counter()
        self.transport = transport
        self.operation = operation
        self.status = _ABANDONED
        self.code: str | None = None
        self.player: str | None = None
        self.game_id: str | None = None
        self.action: str | None = None
        self.is_probe = False
        self.id = logs.new_request_id()
        logs.request_id.set(self.id)

    def fail(self, error: Exception) -> ProblemError:
        """Record why the request failed, and return the problem to send to the caller."""
        problem = explain(error)
        self.status, self.code = problem.status, problem.code
        return problem

    def close(self) -> None:
        """Write the request's line in the access log, and update the metrics."""
        took_s = time.perf_counter() - self._started_s
        if self.action and self.status == 200:
            _turn_latency(self.action, self.transport).observe(took_s)
        _requests(self.operation, self.transport, self.status).inc()
        fields = {
            "operation": self.operation,
            "transport": self.transport,
            "status": self.status,
            "code": self.code,
            "player": self.player,
            "game": self.game_id,
            "action": self.action,
        }
        logs.log_request("request", took_s, fields, "debug" if self.is_probe or self.code in _SHED else "info")
