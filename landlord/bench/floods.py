"""Clients at their worst: a flood that keeps its rate whatever it is told, and watchers that never read."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

import msgspec

from landlord.v1.game_service_pb2 import WatchGameRequest

from .clients import http2
from .clients.http import Address, Rest
from .clients.open_loop import Bundle, OpenLoopClient, OpenLoopRest, OpenLoopSocket, text_frame
from .games import Transport, for_each

_TICK_S = 0.005
_SEATS = [{"name": name} for name in ("North", "East", "South", "West")]


class Bank(NamedTuple):
    """Games without clocks, and the token of the one who is banker in them all."""

    game_ids: list[str]
    token: str


async def open_bank(gateway: Address, games: int) -> Bank:
    async with AsyncExitStack() as stack:
        stack.push_async_callback((stranger := Rest(gateway)).close)
        host, banker = [msgspec.json.decode(await stranger.post("/v1/players", {"name": "Flood"})) for _ in range(2)]
        stack.push_async_callback((rest := Rest(gateway, host["token"])).close)
        stack.push_async_callback((referee := Rest(gateway, banker["token"])).close)
        await referee.put(f"/v1/consents/{host['id']}")
        table = {"seats": _SEATS, "banker": banker["id"], "rules": {"roll_clock_s": 0}}
        started = await for_each([table] * games, partial(rest.post, "/v1/games"))
    return Bank([msgspec.json.decode(game)["id"] for game in started], banker["token"])


class Flood:
    def __init__(self, bundles: Mapping[Transport, Bundle]) -> None:
        self.bundles = bundles
        self.poured_s = 0.0

    @property
    def outcomes(self) -> Counter[str]:
        return sum((bundle.outcomes for bundle in self.bundles.values()), Counter())

    async def pour(self, rate: float, seconds: float) -> float:
        """In equal shares, but what finds no hose ready on one transport goes to the next. It gives the time taken."""
        started_s, took_s, sent = time.perf_counter(), 0.0, 0
        while took_s < seconds:
            await asyncio.sleep(_TICK_S)
            took_s = time.perf_counter() - started_s
            for done, bundle in enumerate(self.bundles.values()):
                sent += bundle.pour(round((took_s * rate - sent) / (len(self.bundles) - done)))
        self.poured_s += took_s
        return took_s


@asynccontextmanager
async def flooding(
    gateway: Address, rpc: Address, bank: Bank, clients: Mapping[Transport, int]
) -> AsyncIterator[Flood]:
    makers: dict[Transport, Callable[[str], bytes]] = {
        "rest": partial(OpenLoopRest.request, gateway, bank.token),
        "socket": OpenLoopSocket.request,
        "grpc": http2.OpenLoopGrpc.request,
    }
    bundles = {transport: Bundle([*map(makers[transport], bank.game_ids)]) for transport in clients}

    async def connect(transport: Transport) -> None:
        bundles[transport].add(await _connect(transport, bundles[transport], gateway, rpc, "SendCommand", bank.token))

    try:
        await for_each((transport for transport, count in clients.items() for _ in range(count)), connect)
        yield Flood(bundles)
    finally:
        for bundle in bundles.values():
            bundle.close()


@asynccontextmanager
async def never_reading(gateway: Address, rpc: Address, game_id: str, count: int) -> AsyncIterator[None]:
    requests: dict[Transport, bytes] = {
        "rest": gateway.head("GET", f"/v1/games/{game_id}/stream", None),
        "socket": text_frame({"type": "subscribe", "game_id": game_id}),
        "grpc": http2.message(WatchGameRequest(game_id=game_id)),
    }
    bundle = Bundle([*requests.values()])

    async def watch(transport: Transport) -> None:
        bundle.add(client := await _connect(transport, bundle, gateway, rpc, "WatchGame"))
        client.pour(requests[transport])
        # A gRPC client that does not read still answers pings. It only gives the stream no more room.
        if transport != "grpc":
            client.transport.pause_reading()

    try:
        await for_each(islice(cycle(requests), count), watch)
        yield
    finally:
        bundle.close()


async def _connect(
    transport: Transport, bundle: Bundle, gateway: Address, rpc: Address, method: str, token: str | None = None
) -> OpenLoopClient:
    if transport == "rest":
        return await gateway.connect(partial(OpenLoopRest, bundle))
    if transport == "socket":
        socket = await OpenLoopSocket.open(gateway, token)
        socket.bundle = bundle
        return socket
    client = partial(
        http2.OpenLoopGrpc, bundle, http2.headers(rpc, method, f"Bearer {token}".encode() if token else None)
    )
    return (await asyncio.get_running_loop().create_connection(client, rpc.host, rpc.port))[1]
