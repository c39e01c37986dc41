"""The process's own port: its one scrape target, and the probes for whatever supervises it."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import Gauge, start_http_server

from .logs import log
from .settings import SettingsError

LATENCY_BUCKETS_S = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)

_READY = Gauge("landlord_ready", "1 while this replica takes calls.", ["service"])

_STUCK_S = 4.0


@asynccontextmanager
async def serve_metrics(host: str, port: int, service: str, is_ready: Callable[[], bool]) -> AsyncIterator[None]:
    """Serve from a thread, so that there is still an answer when the event loop is overloaded."""
    try:
        server, _ = start_http_server(port, host)
    except OSError as error:
        raise SettingsError(
            f"Cannot serve metrics on {host}:{port}: {error.strerror}. Check LANDLORD_HOST and LANDLORD_METRICS_PORT."
        ) from error
    metrics, loop = server.get_app(), asyncio.get_running_loop()
    assert metrics is not None
    # Neither asks after NATS or Postgres. A restart would not bring them back, and a gateway must stay in its load
    # balancer to say when to try again.
    server.set_app(_with_probes(metrics, {"/healthz": lambda: _is_turning(loop), "/readyz": is_ready}))
    _READY.labels(service).set_function(is_ready)
    log.info("serving metrics", host=host, port=server.server_port)
    try:
        yield
    finally:
        await asyncio.to_thread(server.shutdown)
        server.server_close()


def _with_probes(metrics: WSGIApplication, probes: dict[str, Callable[[], bool]]) -> WSGIApplication:
    def answer(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if request["REQUEST_METHOD"] == "HEAD":
            answer({**request, "REQUEST_METHOD": "GET"}, start_response)
            # For an empty list, wsgiref would give a length of 0.
            return iter(())
        if (probe := probes.get(request["PATH_INFO"])) is None:
            return metrics(request, start_response)
        status = "200 OK" if probe() else "503 Service Unavailable"
        start_response(status, [("Content-Type", "text/plain")])
        return [f"{status}\n".encode()]

    return answer


def _is_turning(loop: asyncio.AbstractEventLoop) -> bool:
    turned = threading.Event()
    loop.call_soon_threadsafe(turned.set)
    return turned.wait(_STUCK_S)
