"""Refusing a request ahead of routing, reading its body and logging it. Under a flood most requests end here."""

from litestar.config.cors import CORSConfig
from litestar.enums import ScopeType
from litestar.types import ASGIApp, HTTPScope, Receive, Scope, Send

from landlord.runtime.problems import ProblemError

from ..desk import Desk
from ..visits import Visit
from .problems import send_problem
from .reading import read_address, read_headers

_PROBES = ("/healthz", "/readyz")


def with_shedding(app: ASGIApp, desk: Desk, cors: CORSConfig) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        # A browser whose preflight is refused cannot tell its page why.
        if scope["type"] == ScopeType.HTTP and scope["path"] not in _PROBES and scope["method"] != "OPTIONS":
            headers = read_headers(scope)
            try:
                _admit(desk, scope, headers)
            except ProblemError as problem:
                await _refuse(send, problem, _cors_headers(cors, headers.get(b"origin")))
                return
        await app(scope, receive, send)

    return serve


def _admit(desk: Desk, scope: HTTPScope, headers: dict[bytes, str]) -> None:
    address = read_address(desk, scope, headers)
    desk.by_address.count(address)
    workload = desk.play if scope["path"].startswith("/v1/games/") else desk.lobby
    if workload.is_full and scope["path"].startswith("/v1/"):
        credential = desk.doorkeeper.identify(headers.get(b"authorization"))
        workload.check(credential.player if credential else address)


def _cors_headers(cors: CORSConfig, origin: str | None) -> dict[str, str]:
    if origin is None or not cors.is_origin_allowed(origin):
        return {}
    return {"access-control-allow-origin": origin, "access-control-expose-headers": ", ".join(cors.expose_headers)}


async def _refuse(send: Send, problem: ProblemError, cors_headers: dict[str, str]) -> None:
    visit = Visit("rest")
    await send_problem(send, visit.fail(problem), {"x-request-id": visit.id} | cors_headers)
    visit.close()
