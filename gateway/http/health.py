"""What a supervisor or a load balancer asks."""

from litestar import get
from litestar.handlers import HTTPRouteHandler

from landlord import errors

from ..health import Readiness
from .access_log import current_request_context


def probe_routes(readiness: Readiness) -> list[HTTPRouteHandler]:
    @get("/healthz")
    async def healthz() -> dict[str, str]:
        current_request_context.get().is_probe = True
        return {"status": "alive"}

    @get("/readyz")
    async def readyz() -> dict[str, str]:
        current_request_context.get().is_probe = True
        if failure_reason := await readiness.failure_reason():
            raise errors.NOT_READY_SERVER(failure_reason=failure_reason)
        return {"status": "ready"}

    return [healthz, readyz]
