"""Moves a second, and turn latency as a client sees it, against a `landlord up` of its own: `make bench`."""

import argparse
import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import httpx
import msgspec
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from landlord.cli.stack.ports import LOOPBACK, answers, free_port

Json = dict[str, Any]

SEATS = [{"name": f"Seat {seat}"} for seat in range(4)]
# The first of these that is legal is sent.
PREFERENCE = ("build", "buy", "roll", "end_turn", "decline", "pass", "sell", "mortgage", "declare_bankruptcy")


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


class Socket:
    """One WebSocket for all the games, each of which has at most one command under way."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._keys = count()
        self._replies: dict[str, asyncio.Future[Json]] = {}

    async def send(self, game_id: str, command: Json) -> Json:
        self._replies[game_id] = asyncio.get_running_loop().create_future()
        frame = {"type": "command", "game_id": game_id, "request_id": str(next(self._keys))}
        await self._connection.send(msgspec.json.encode(frame | command), text=True)
        return await self._replies[game_id]

    async def listen(self) -> None:
        async for text in self._connection:
            frame = msgspec.json.decode(text)
            if frame["type"] == "result":
                self._replies[frame["game_id"]].set_result(frame["result"])
            else:
                self._replies[frame["game_id"]].set_exception(RuntimeError(frame))


async def play(socket: Socket, game: Json, until_s: float) -> list[float]:
    state, latencies_s = game, []
    while state["waiting"] and (started_s := time.perf_counter()) < until_s:
        seat = state["waiting"][0]["seat"]
        legal = {entry["action"]["type"]: entry["action"] for entry in state["legal"] if entry["seat"] == seat}
        action = next(legal[kind] for kind in PREFERENCE if kind in legal)
        state = await socket.send(game["id"], {"seat": seat, "action": action})
        latencies_s.append(time.perf_counter() - started_s)
    return latencies_s


async def measure(address: str, games: int, seconds: float) -> None:
    async with httpx.AsyncClient(base_url=f"http://{address}/v1", trust_env=False) as http:
        token = (await http.post("/players", json={"name": "Benchmark"})).json()["token"]
        headers = {"Authorization": f"Bearer {token}"}
        tables = [(await http.post("/games", json={"seats": SEATS}, headers=headers)).json() for _ in range(games)]
    async with connect(f"ws://{address}/v1/socket", additional_headers=headers, compression=None, proxy=None) as line:
        socket = Socket(line)
        listener = asyncio.create_task(socket.listen())
        started_s = time.perf_counter()
        played = await asyncio.gather(*(play(socket, game, started_s + seconds) for game in tables))
        took_s = time.perf_counter() - started_s
        listener.cancel()
    latencies_ms = [1000 * latency_s for game in played for latency_s in game]
    percentiles = statistics.quantiles(latencies_ms, n=100)
    rate = len(latencies_ms) / took_s
    print(f"{games:4} games {rate:7,.0f} moves/s   median {percentiles[49]:6.1f} ms   99th {percentiles[98]:6.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1, 200], help="games at once, 256 at most")
    parser.add_argument("--seconds", type=float, default=15)
    args = parser.parse_args()
    with server() as address:
        for games in args.games:
            uvloop.run(measure(address, games, args.seconds))


if __name__ == "__main__":
    main()
