"""Ports on the loopback address."""

import random
import socket
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

LOOPBACK = "127.0.0.1"
PROBE_TIMEOUT_S = 2

# Below the ports that the kernel lends to outgoing connections, one of which could take a child's while it restarts.
_PRIVATE_PORTS = range(12_000, 32_000)
_handed_out: set[int] = set()


def obstacle(port: int) -> OSError | None:
    """What would keep a server from listening on this port."""
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        return error
    return None


def free_port() -> int:
    while True:
        port = random.SystemRandom().choice(_PRIVATE_PORTS)
        if port not in _handed_out and not obstacle(port):
            _handed_out.add(port)
            return port


def answers(port: int, path: str) -> bool:
    connection = HTTPConnection(LOOPBACK, port, timeout=PROBE_TIMEOUT_S)
    try:
        connection.request("GET", path)
        response = connection.getresponse()
        response.read()
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
    return response.status == HTTPStatus.OK
