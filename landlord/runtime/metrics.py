"""The Prometheus metrics endpoint. Each process has one, whose port also serves the health checks."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from prometheus_client import Gauge, start_http_server

from .health import with_health_checks
from .logs import log
from .settings import SettingsError

LATENCY_BUCKETS_S = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)

_READY = Gauge("landlord_ready", "1 while this replica takes calls.", ["service"])


@asynccontextmanager
async def serve_metrics(host: str, port: int, service: str, is_ready: Callable[[], bool]) -> AsyncIterator[None]:
    """Serve metrics and health checks. Raises `SettingsError` if the port cannot be opened.

    A thread serves them, so that they still respond when the event loop is overloaded.
    """
    try:
        server, _ = start_http_server(port, host)
    except OSError as error:
        raise SettingsError(
            f"Cannot serve metrics on {host}:{port}: {error.strerror}. Check LANDLORD_HOST and LANDLORD_METRICS_PORT."
        ) from error
    metrics = server.get_app()
    assert metrics is not None
    server.set_app(with_health_checks(metrics, is_ready))
    _READY.labels(service).set_function(is_ready)
    log.info("serving metrics", host=host, port=server.server_port)
    try:
        yield
    finally:
        await asyncio.to_thread(server.shutdown)
        server.server_close()
