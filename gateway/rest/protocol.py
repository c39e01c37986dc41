"""Uvicorn's HTTP, for the requests that never reach the app."""

import msgspec
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from landlord.runtime.problems import ProblemError

from ..limits import MAX_REQUEST_BYTES
from .problems import PROBLEM_JSON


class Protocol(HttpToolsProtocol):
    """Uvicorn's own refuses in plain text, and gathers a request's URL and headers without limit."""

    _head_bytes: int | None = None
    """While a head is arriving: its size, less the read that it began in, which may have held earlier requests."""

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > MAX_REQUEST_BYTES:
            self._refuse(ProblemError(431, "too_large", "The request's URL and headers are too large."))

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(
            ProblemError(400, "bad_request", "The request's method, URL, headers or chunks are not valid HTTP.")
        )

    def _refuse(self, problem: ProblemError) -> None:
        if self.transport.is_closing():
            return
        body = msgspec.json.encode(problem.to_problem())
        headers = f"content-type: {PROBLEM_JSON}\r\ncontent-length: {len(body)}\r\nconnection: close\r\n\r\n"
        self.transport.write(STATUS_LINE[problem.status] + headers.encode() + body)
        self.transport.close()
