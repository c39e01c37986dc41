"""Sockets that send more than one turn of the event loop should read."""

import asyncio
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from landlord.bench.clients.open_loop import text_frame
from landlord.gateway.http.uvicorn_patches.read_budget import BYTES_PER_ITERATION, ReadBudget
from tests.support.api.transports import Socket
from tests.support.handshake import HANDSHAKE


class Sender:
    def __init__(self, read_budget, unread_bytes):
        self.read_budget, self.unread_bytes = read_budget, unread_bytes
        read_budget.enqueue(self)

    def parse_backlog(self, max_bytes):
        self.unread_bytes -= (size_bytes := min(max_bytes, self.unread_bytes))
        if self.unread_bytes:
            self.read_budget.enqueue(self)
        return size_bytes


async def test_a_turn_reads_only_so_much_and_the_next_begins_afresh():
    read_budget = ReadBudget()
    assert [read_budget.try_spend(BYTES_PER_ITERATION // 2) for _ in range(3)] == [True, True, False]
    await asyncio.sleep(0)
    assert read_budget.try_spend(BYTES_PER_ITERATION)


async def test_a_socket_with_one_frame_waits_one_round_for_those_that_flood():
    read_budget = ReadBudget()
    floods, bystander = [Sender(read_budget, 100_000) for _ in range(40)], Sender(read_budget, 100)
    for turns in range(1, 4):
        await asyncio.sleep(0)
        assert sum(100_000 - flood.unread_bytes for flood in floods) <= turns * BYTES_PER_ITERATION + 1024
    assert bystander.unread_bytes == 0


def test_frames_that_take_many_turns_to_read_are_all_answered_in_order(server):
    # Each has a key to tell its answer by, and one is larger than a whole turn.
    frames = [{"type": "none", "request_id": str(number)} for number in range(1500)]
    frames[700]["padding"] = "a" * 3 * BYTES_PER_ITERATION
    with Socket(server.url) as line:
        line.connection.socket.sendall(b"".join(map(text_frame, frames)))
        assert [line.receive()["request_id"] for _ in frames] == [frame["request_id"] for frame in frames]


def test_a_socket_is_closed_when_a_frame_that_had_to_wait_is_faulty(server):
    pong, not_utf8, close = b"\x8a\x80\0\0\0\0", b"\x81\x81\0\0\0\0\xff", b"\x88\x80\0\0\0\0"
    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port), timeout=15) as line:
        line.sendall(HANDSHAKE.replace(b"GET / ", b"GET /v1/socket "))
        assert line.recv(4096).startswith(b"HTTP/1.1 101")
        line.sendall(pong * BYTES_PER_ITERATION + not_utf8 + close)
        with suppress(ConnectionResetError):
            while line.recv(4096):
                pass
