"""Load shedding: refuses a request as soon as its headers are parsed. Under a flood most requests end here.

The HTTP protocol calls it, because as a middleware each refusal would cost a task and an ASGI exchange, and leave the
gateway little time for the requests that it admits. With the system on one core and 8,000 connections flooding it over
REST, 1.9 to 3.4 times as many moves are served as with that middleware (3 pairs of 6 s floods, in turns). The price is
latency: a bystander's median wait in those floods was 7.6 s, against 5.4 s.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
from litestar.config.cors import CORSConfig
from uvicorn.protocols.http.httptools_impl import STATUS_LINE

from landlord.errors import ProblemError

from ...access_log import RequestContext
from ...context import Gateway
from ...errors.http import PROBLEM_JSON, headers_for
from ..request import read_address, read_headers

_PROBES = (b"/healthz", b"/readyz")
# About as many commands as the read budget lets the WebSockets send in one iteration of the event loop.
_RESUMED_PER_ITERATION = 128


class LoadShedder:
    """Applies the rate limit per address and the concurrency limit to a request of which only the head is parsed."""

    def __init__(self, gateway: Gateway, cors: CORSConfig) -> None:
        self._gateway = gateway
        self._cors = cors
        self._paused: deque[Callable[[], None]] = deque()

    def resume_later(self, resume: Callable[[], None]) -> None:
        """Queue a refused connection to be read again. Only so many are resumed in each iteration of the event loop.

        A request takes several iterations, and would time out if each of them had thousands of others to refuse.
        """
        if not self._paused:
            asyncio.get_running_loop().call_soon(self._resume_some)
        self._paused.append(resume)

    def _resume_some(self) -> None:
        for _ in range(min(_RESUMED_PER_ITERATION, len(self._paused))):
            self._paused.popleft()()
        if self._paused:
            asyncio.get_running_loop().call_soon(self._resume_some)

    def refusal(self, method: bytes, url: bytes, scope: Any) -> bytes | None:
        """Return the whole HTTP response if the request is refused, or None if it is admitted."""
        # A browser whose preflight is refused cannot tell its page why.
        if url in _PROBES or method == b"OPTIONS":
            return None
        headers = read_headers(scope)
        try:
            self._admit(url, read_address(self._gateway, scope, headers), headers)
        except ProblemError as problem:
            return self._reply(problem, headers.get(b"origin"), has_body=method != b"HEAD")
        return None

    def _admit(self, url: bytes, address: str | None, headers: dict[bytes, str]) -> None:
        self._gateway.by_address.count(address)
        limiter = self._gateway.game_limiter if url.startswith(b"/v1/games/") else self._gateway.default_limiter
        if not url.startswith(b"/v1/"):
            return
        if limiter.is_full:
            credential = self._gateway.authenticator.identify(headers.get(b"authorization"))
            limiter.check(credential.player if credential else address)
        # One iteration can parse thousands of requests before any of their tasks starts, so they are counted here.
        # The count is reset just before those tasks run.
        if not limiter.arriving:
            asyncio.get_running_loop().call_soon(setattr, limiter, "arriving", 0)
        limiter.arriving += 1

    def _reply(self, problem: ProblemError, origin: str | None, *, has_body: bool) -> bytes:
        request_context = RequestContext("rest")
        request_context.fail(problem)
        request_context.close()
        head, body = encode_problem(problem.status, problem.code, problem.detail)
        more_headers = f"x-request-id: {request_context.id}\r\n"
        if origin is not None and self._cors.is_origin_allowed(origin):
            exposed = ", ".join(self._cors.expose_headers)
            more_headers += f"access-control-allow-origin: {origin}\r\naccess-control-expose-headers: {exposed}\r\n"
        return b"%b%b\r\n%b" % (head, more_headers.encode("latin-1"), body if has_body else b"")


@lru_cache(64)
def encode_problem(status: int, code: str, detail: str) -> tuple[bytes, bytes]:
    """Encode a problem as an HTTP head, to which more headers may be added, and a body."""
    problem = ProblemError(status, code, detail)
    body = msgspec.json.encode(problem.to_problem())
    headers = {"content-type": PROBLEM_JSON, "content-length": len(body), **headers_for(problem)}
    return STATUS_LINE[status] + "".join(f"{name}: {value}\r\n" for name, value in headers.items()).encode(), body
