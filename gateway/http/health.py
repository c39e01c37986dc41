"""The liveness and readiness probes, for a supervisor or a load balancer."""

from litestar import get
from litestar.handlers import HTTPRouteHandler

from landlord import errors

from ..health import Readiness


def probe_routes(readiness: Readiness) -> list[HTTPRouteHandler]:
    """Make the routes `/healthz` and `/readyz`."""

    @get("/healthz", is_probe=True)
    async def healthz() -> dict[str, str]:
        return {"status": "alive"}

    @get("/readyz", is_probe=True)
    async def readyz() -> dict[str, str]:
        if failure_reason := await readiness.failure_reason():
            raise errors.NOT_READY_SERVER(failure_reason=failure_reason)
        return {"status": "ready"}

    return [healthz, readyz]
