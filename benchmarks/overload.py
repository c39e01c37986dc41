"""Ten times the load that a `landlord up` of its own can serve, and then clients that never read.

Run it as `python -m benchmarks.overload`. `docs/limits.md` has the method and the figures.
"""

import argparse
import asyncio
import re
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import cycle
from typing import Any

import grpc
import httpx
import psutil
import uvloop

from landlord.cli.stack.ports import LOOPBACK, answers, free_port
from landlord.v1.game_service_pb2 import WatchGameRequest

GAMES = 200
MOST_CONNECTIONS = 8000
# The banker's gift of time is a move that is always legal, so it can be sent without waiting for the last.
MOVE = b'{"action": {"type": "add_time", "seat_s": 1}}'
HANDSHAKE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
NARROW_CHANNEL = [
    ("grpc.enable_http_proxy", 0),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.http2.bdp_probe", 0),
    ("grpc.http2.lookahead_bytes", 4096),
]


@contextmanager
def server() -> Iterator[str]:
    port = free_port()
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "landlord", "up", "--data", data, "--port", str(port), "--grpc-port", "0"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as up:
            try:
                while not answers(port, "/readyz"):
                    if up.poll() is not None:
                        sys.exit("`landlord up` did not start.")
                    time.sleep(0.1)
                yield f"{LOOPBACK}:{port}"
            finally:
                up.terminate()


class System:
    def __init__(self, address: str) -> None:
        self.port = int(address.rpartition(":")[2])
        self.http = httpx.AsyncClient(base_url=f"http://{address}/v1", trust_env=False, timeout=60)
        children = {" ".join(child.cmdline()[-2:]): child for child in psutil.Process().children(recursive=True)}
        self.services = {name.split()[1]: child for name, child in children.items() if name.startswith("serve ")}
        self.settings = self.services["gateway"].environ()

    def memory_mb(self) -> Counter[str]:
        sizes = Counter({name: process.memory_info().rss >> 20 for name, process in self.services.items()})
        return Counter(gateway=sizes["gateway"], board=sizes["board"], all=sizes.total())

    async def open_streams(self) -> int:
        metrics = await self.http.get(f"http://{LOOPBACK}:{self.settings['LANDLORD_METRICS_PORT']}/metrics")
        return int(re.findall(r"^landlord_open_streams (\d+)", metrics.text, re.MULTILINE)[0])

    async def deal(self, games: int) -> tuple[list[str], dict[str, str]]:
        """New games, and the headers of their banker."""
        host, banker = [(await self.http.post("/players", json={"name": name})).json() for name in ("Host", "Banker")]
        table = {"seats": [{"name": name} for name in "ABCD"], "banker": banker["id"], "rules": {"roll_clock_s": 0}}
        as_host = {"Authorization": f"Bearer {host['token']}"}
        ids = [(await self.http.post("/games", json=table, headers=as_host)).json()["id"] for _ in range(games)]
        return ids, {"Authorization": f"Bearer {banker['token']}"}


class Tally:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter()
        self.served_s: list[float] = []

    def add(self, status: str, took_s: float) -> None:
        self.statuses[status] += 1
        if status == "200":
            self.served_s.append(took_s)

    def __str__(self) -> str:
        if len(self.served_s) < 2:
            return f"{dict(self.statuses)}"
        cuts = statistics.quantiles(self.served_s, n=100, method="inclusive")
        return f"{dict(self.statuses)}, served in {1000 * cuts[49]:.0f} ms (median), {1000 * cuts[98]:.0f} ms (99th)"


class Connection(asyncio.Protocol):
    """As little of HTTP as will do, since the load is made on the same cores that serve it."""

    def __init__(self, crowd: "Crowd") -> None:
        self._crowd = crowd
        self._received = b""

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._crowd.is_free(self)

    def ask(self, request: bytes) -> None:
        self._asked_at_s = time.perf_counter()
        self.transport.write(request)

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, _, body = self._received.partition(b"\r\n\r\n")
        if body and len(body) >= int(head.partition(b"content-length: ")[2].partition(b"\r")[0]):
            self._received = b""
            self._crowd.tally.add(head[9:12].decode(), time.perf_counter() - self._asked_at_s)
            self._crowd.is_free(self)


class Crowd:
    def __init__(self, requests: Iterator[bytes], *, waits_for_replies: bool) -> None:
        self.tally = Tally()
        self.waits_for_replies = waits_for_replies
        self._requests = requests
        self._free: deque[Connection] = deque()

    def is_free(self, connection: Connection) -> None:
        if self.waits_for_replies:
            connection.ask(next(self._requests))
        else:
            self._free.append(connection)

    @asynccontextmanager
    async def connected(self, port: int, count: int) -> AsyncIterator[None]:
        connect = asyncio.get_running_loop().create_connection
        transports = [(await connect(lambda: Connection(self), LOOPBACK, port))[0] for _ in range(count)]
        yield
        for transport in transports:
            transport.abort()

    async def send(self, per_second: float, seconds: float) -> None:
        """On time, whatever becomes of those before. It takes no notice of `Retry-After`."""
        started_s, sent = time.perf_counter(), 0
        while (elapsed_s := time.perf_counter() - started_s) < seconds:
            while sent < elapsed_s * per_second:
                sent += 1
                if self._free:
                    self._free.pop().ask(next(self._requests))
                else:
                    self.tally.add("no connection free", 0)
            await asyncio.sleep(0.005)


async def observe(system: System, title: str, work: Awaitable[object], game_id: str, headers: dict[str, str]) -> None:
    """While the work goes on, a bystander makes five moves a second in a game of its own."""
    task, bystander, peak = asyncio.ensure_future(work), Tally(), system.memory_mb()
    while not task.done():
        started_s = time.perf_counter()
        reply = await system.http.post(f"/games/{game_id}/commands", content=MOVE, headers=headers)
        bystander.add(str(reply.status_code), time.perf_counter() - started_s)
        peak |= system.memory_mb()
        await asyncio.wait([task], timeout=0.2)
    print(f"{title}: {task.result()}\n  bystander: {bystander}\n  peak MB: {dict(peak)}", flush=True)


async def capacity(system: System, requests: Iterator[bytes], rates: list[float]) -> str:
    crowd = Crowd(requests, waits_for_replies=True)
    async with crowd.connected(system.port, GAMES):
        await asyncio.sleep(1)
        crowd.tally = Tally()
        await asyncio.sleep(5)
    rates.append(len(crowd.tally.served_s) / 5)
    return f"{rates[-1]:.0f} moves/s, {crowd.tally}"


async def flood(system: System, requests: Iterator[bytes], per_second: float, seconds: float) -> str:
    crowd, thirds = Crowd(requests, waits_for_replies=False), [f"{per_second:.0f} requests/s"]
    async with crowd.connected(system.port, MOST_CONNECTIONS):
        for _ in range(3):
            crowd.tally = Tally()
            await crowd.send(per_second, seconds / 3)
            thirds.append(f"{3 * len(crowd.tally.served_s) / seconds:.0f} moves/s, {crowd.tally}")
    return "\n  ".join(thirds)


async def never_read(system: System, clients: int) -> str:
    """They watch one game, over the three transports in turn, while it gets 20 moves a second."""
    (game_id,), headers = await system.deal(1)
    subscribe = b'{"type": "subscribe", "game_id": "%b"}' % game_id.encode()
    async with AsyncExitStack() as stack:
        calls = []
        for number in range(clients):
            if number % 3 == 0:
                address = f"{LOOPBACK}:{system.settings['LANDLORD_GRPC_PORT']}"
                channel = await stack.enter_async_context(grpc.aio.insecure_channel(address, NARROW_CHANNEL))
                watch: Any = channel.unary_stream("/landlord.v1.GameService/WatchGame")
                calls.append(watch(WatchGameRequest(game_id=game_id).SerializeToString()))
                await calls[-1].initial_metadata()
                continue
            line = stack.enter_context(socket.socket())
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            line.connect((LOOPBACK, system.port))
            line.sendall(
                HANDSHAKE if number % 3 == 1 else b"GET /v1/games/%b/stream HTTP/1.1\r\n\r\n" % game_id.encode()
            )
            await asyncio.to_thread(line.recv, 12)
            if number % 3 == 1:
                line.sendall(b"\x81%c\0\0\0\0%b" % (0x80 | len(subscribe), subscribe))
        await asyncio.sleep(1)
        opened, started_s, moves = await system.open_streams(), time.perf_counter(), 0
        while (left := await system.open_streams()) and time.perf_counter() - started_s < 120:
            for _ in range(20):
                move = system.http.post(f"/games/{game_id}/commands", content=MOVE, headers=headers)
                moves += (await asyncio.gather(move, asyncio.sleep(0.05)))[0].is_success
        return f"{opened} streams open, and {left} after {moves} moves in {time.perf_counter() - started_s:.0f} s"


async def measure(address: str, times: float, seconds: float, clients: int) -> None:
    system = System(address)
    games, banker = await system.deal(GAMES)
    (own_game,), bystander = await system.deal(1)
    head = f"HTTP/1.1\r\nAuthorization: {banker['Authorization']}\r\nContent-Length: {len(MOVE)}\r\n\r\n"
    requests = cycle([f"POST /v1/games/{game_id}/commands {head}".encode() + MOVE for game_id in games])
    rates: list[float] = []

    async def phase(title: str, work: Awaitable[object]) -> None:
        await observe(system, title, work, own_game, bystander)

    await phase("At rest", asyncio.sleep(3, "nothing else"))
    await phase("Capacity", capacity(system, requests, rates))
    await phase("Flood", flood(system, requests, times * rates[0], seconds))
    await phase("Just after", asyncio.sleep(5, "nothing else"))
    await phase("Capacity", capacity(system, requests, rates))
    if clients:
        await phase("Clients that never read", never_read(system, clients))
        await phase("Capacity", capacity(system, requests, rates))
    await asyncio.sleep(2)
    await phase("At rest", asyncio.sleep(3, "nothing else"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=float, default=10, help="the flood, as a multiple of what can be served")
    parser.add_argument("--seconds", type=float, default=30, help="the flood's length")
    parser.add_argument("--clients", type=int, default=1000, help="that never read")
    args = parser.parse_args()
    files = MOST_CONNECTIONS + args.clients + 1000
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    except ValueError:
        sys.exit(f"This needs leave to open {files} files. See `ulimit -Hn`.")
    with server() as address:
        uvloop.run(measure(address, args.times, args.seconds, args.clients))


if __name__ == "__main__":
    main()
