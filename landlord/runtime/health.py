"""Health checks for a process's supervisor: `/healthz` for liveness and `/readyz` for readiness.

Neither depends on NATS or Postgres. A restart would not bring them back, and a gateway must stay in its load balancer
to tell clients when to try again.
"""

import asyncio
import threading
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_STUCK_S = 4.0


def with_health_checks(app: WSGIApplication, is_ready: Callable[[], bool]) -> WSGIApplication:
    """Add the two checks to a WSGI app. Call this on the event loop to be watched, and serve from another thread."""
    loop = asyncio.get_running_loop()
    checks = {"/healthz": lambda: _is_responsive(loop), "/readyz": is_ready}

    def respond(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if request["REQUEST_METHOD"] == "HEAD":
            respond({**request, "REQUEST_METHOD": "GET"}, start_response)
            # For an empty list, wsgiref would give a length of 0.
            return iter(())
        if (check := checks.get(request["PATH_INFO"])) is None:
            return app(request, start_response)
        status = "200 OK" if check() else "503 Service Unavailable"
        start_response(status, [("Content-Type", "text/plain")])
        return [f"{status}\n".encode()]

    return respond


def _is_responsive(loop: asyncio.AbstractEventLoop) -> bool:
    has_run = threading.Event()
    loop.call_soon_threadsafe(has_run.set)
    return has_run.wait(_STUCK_S)
