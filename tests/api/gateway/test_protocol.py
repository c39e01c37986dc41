"""Requests that no HTTP client would send."""

import json
import socket
from contextlib import suppress
from http.client import HTTPResponse

import pytest

from landlord.runtime.limits import Limits
from tests.support.processes import Cluster


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        pytest.param(b"GET /v1/games/a b HTTP/1.1\r\n\r\n", 400, id="a space in the URL"),
        pytest.param(b"POST /v1/players HTTP/1.1\r\nIdempotency-Key: a\0b\r\n\r\n", 400, id="NUL in a header"),
        pytest.param(b"POST /v1/players HTTP/1.1\r\nContent-Length: -1\r\n\r\n", 400, id="a negative length"),
        pytest.param(b'GET /v1/presets HTTP/1.1\r\nHost: a/"<b>\r\n\r\n', 400, id="markup for a host"),
        pytest.param(
            b"GET /healthz HTTP/1.1\r\nX-Endless: " + b"a" * Limits().message_bytes, 431, id="an endless header"
        ),
    ],
)
def test_broken_http_gets_a_problem_too(server: Cluster, sent: bytes, status: int) -> None:
    with socket.create_connection(("127.0.0.1", int(server.environment["LANDLORD_PORT"])), timeout=30) as connection:
        # The server may have answered and hung up before all is sent.
        with suppress(ConnectionError):
            connection.sendall(sent)
        reply = HTTPResponse(connection)
        reply.begin()
        assert (reply.status, reply.headers["content-type"]) == (status, "application/problem+json")
        assert json.load(reply)["status"] == status
