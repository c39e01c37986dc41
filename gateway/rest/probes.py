"""What a supervisor or a load balancer asks."""

from litestar import get
from litestar.handlers import HTTPRouteHandler

from landlord import errors

from ..readiness import Readiness
from .logbook import current_visit


def probe_routes(readiness: Readiness) -> list[HTTPRouteHandler]:
    @get("/healthz")
    async def healthz() -> dict[str, str]:
        current_visit.get().is_probe = True
        return {"status": "alive"}

    @get("/readyz")
    async def readyz() -> dict[str, str]:
        current_visit.get().is_probe = True
        if obstacle := await readiness.obstacle():
            raise errors.NOT_READY_SERVER(obstacle=obstacle)
        return {"status": "ready"}

    return [healthz, readyz]
