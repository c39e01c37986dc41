"""Clients that are slow, silent or too many."""

import json
import queue
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import grpc
import pytest

from landlord.gateway.limits.open_files import SPARE_FILES
from tests.api.limits.conftest import STRICT
from tests.support.api.transports import PATIENCE_S, Refused, RestPlayer, Socket, _encode, _path, _problems
from tests.support.up import wait_for

PRESETS = b"GET /v1/presets HTTP/1.1\r\n\r\n"


def connect(strict, sent=b""):
    connection = socket.create_connection(("127.0.0.1", int(strict.environment["LANDLORD_PORT"])), PATIENCE_S)
    connection.sendall(sent)
    return connection


def all_that_comes(connection):
    received = b""
    with suppress(ConnectionResetError):
        while data := connection.recv(1 << 16):
            received += data
    return received


def metric(strict, name):
    gateway = strict.replicas[0]
    lines = map(json.loads, gateway.log.read_text().splitlines())
    port = next(line["port"] for line in lines if line["event"] == "serving metrics")
    with socket.create_connection(("127.0.0.1", port), PATIENCE_S) as connection:
        connection.sendall(b"GET /metrics HTTP/1.0\r\n\r\n")
        samples = all_that_comes(connection).decode().splitlines()
    return sum(float(sample.split()[-1]) for sample in samples if sample.startswith(name))


def test_slow_and_silent_connections_are_closed(strict):
    cases = {
        b"": b"",
        b"GET /v1/presets HTTP/1.1\r\nX-Slow: a": b"HTTP/1.1 408",
        b"POST /v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n{": b"HTTP/1.1 408",
        PRESETS: b"HTTP/1.1 200",
    }
    with ExitStack() as stack:
        connections = {sent: stack.enter_context(connect(strict, sent)) for sent in cases}
        # The reply comes before the body, and a byte of that is what stops uvicorn's own timer.
        refused_early = stack.enter_context(connect(strict, b"POST /v1/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n"))
        assert refused_early.recv(12) == b"HTTP/1.1 401"
        refused_early.sendall(b"{")
        assert {sent: all_that_comes(each)[:12] for sent, each in connections.items()} == cases
        assert all_that_comes(refused_early)


def test_a_stream_and_a_socket_that_say_nothing_are_not_idle(strict, server):
    ada = RestPlayer(server)
    game_id, ada.url = ada.create_game()["id"], strict.url
    with ada.watch(game_id) as updates, Socket(strict.url) as line, connect(strict) as silent:
        assert all_that_comes(silent) == b""
        line.ask(type="subscribe", game_id=game_id)
        ada.send(game_id, None, "end_game")
        assert [update["type"] for update in updates if update["type"] != "heartbeat"] == ["snapshot", "frame"]


def test_trailers_are_no_way_round_the_limit_on_headers(strict):
    head = b"POST /v1/players HTTP/1.1\r\nTransfer-Encoding: chunked\r\nExpect: 100-continue\r\n\r\n"
    with connect(strict, head) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
        connection.sendall(b"0\r\nX-Endless: " + b"a" * 2 * STRICT["head_bytes"])
        assert all_that_comes(connection).startswith(b"HTTP/1.1 431")


def test_requests_pipelined_past_the_limit_are_left_for_another_connection(strict):
    with connect(strict, PRESETS * 50) as connection:
        replies = all_that_comes(connection).split(b"HTTP/1.1 ")[1:]
    assert [reply[:3] for reply in replies] == [b"200"] * (1 + STRICT["pipelined"])
    assert b"connection: close" in replies[-1]


def test_a_full_gateway_says_so_is_still_alive_and_has_room_again(strict):
    def answer_to(request):
        with connect(strict, request + b" HTTP/1.1\r\nConnection: close\r\n\r\n") as connection:
            return all_that_comes(connection)

    wait_for(lambda: metric(strict, "landlord_open_connections") == 0)
    with ExitStack() as sockets:
        for _ in range(STRICT["connections"]):
            sockets.enter_context(Socket(strict.url))
        refusal = answer_to(b"GET /v1/presets")
        assert refusal.startswith(b"HTTP/1.1 503")
        assert b"retry-after: 1" in refusal
        assert answer_to(b"GET /healthz").startswith(b"HTTP/1.1 200")
    wait_for(lambda: answer_to(b"GET /v1/presets").startswith(b"HTTP/1.1 200"))


def test_a_socket_that_asks_and_never_reads_is_cut_off(strict):
    handshake = (
        b"GET /v1/socket HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )
    # Uvicorn answers a ping whether or not there is room to.
    ping = b"\x89\xfd\0\0\0\0" + b"a" * 125
    with connect(strict, handshake) as connection:
        assert connection.recv(1000).startswith(b"HTTP/1.1 101")
        with suppress(ConnectionError):
            connection.sendall(ping * 50_000)
        wait_for(lambda: metric(strict, "landlord_open_sockets") == 0)


def test_a_grpc_call_that_sends_no_request_is_ended(strict):
    never = queue.Queue()
    with grpc.insecure_channel(strict.grpc_address, [("grpc.enable_http_proxy", 0)]) as channel:
        with pytest.raises(Refused, match="did not arrive"), _problems():
            channel.stream_unary(_path("ListPresets"))(iter(never.get, None), PATIENCE_S)
        never.put(None)
        with pytest.raises(Refused, match="no request"), _problems():
            channel.stream_unary(_path("ListPresets"))(iter([]), PATIENCE_S)


def test_a_grpc_stream_that_is_not_read_is_cut_off_and_can_resume(strict, server):
    ada = RestPlayer(server)
    game_id = ada.create_game()["id"]
    for _ in range(10):
        ada.send(game_id, 0, "offer", to=1, promise="a" * 200, give={"cash": 1})
    narrow = [("grpc.enable_http_proxy", 0), ("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
    with grpc.insecure_channel(strict.grpc_address, narrow) as channel:
        call = channel.unary_stream(_path("WatchGame"))(_encode("WatchGame", {"game_id": game_id, "after": 0}))
        next(call)
        wait_for(lambda: metric(strict, "landlord_open_streams") == 0)
        with pytest.raises(Refused, match="too_slow"), _problems():
            list(call)


@pytest.mark.parametrize(("soft", "hard", "room"), [(256, 1000, 1000 - SPARE_FILES), (200, 200, 100)])
def test_the_gateway_takes_all_the_files_that_it_may_and_keeps_some_spare(soft, hard, room):
    program = f"""
import resource
from landlord.gateway.limits import connection_capacity
resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))
print(connection_capacity(5000), resource.getrlimit(resource.RLIMIT_NOFILE)[0])
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True, text=True).stdout
    assert printed.split()[-2:] == [str(room), str(hard)]
