"""Misbehaving clients: a flood that keeps its rate despite refusals, and watchers that never read."""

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


class FloodGames(NamedTuple):
    """The games that a flood is sent to, which have no clocks, and the token of their banker."""

    game_ids: list[str]
    token: str


async def create_flood_games(gateway: Address, games: int) -> FloodGames:
    """Create the games for a flood, with one guest as the banker of all."""
    async with AsyncExitStack() as stack:
        stack.push_async_callback((anonymous := Rest(gateway)).close)
        host, banker = [msgspec.json.decode(await anonymous.post("/v1/players", {"name": "Flood"})) for _ in range(2)]
        stack.push_async_callback((rest := Rest(gateway, host["token"])).close)
        stack.push_async_callback((referee := Rest(gateway, banker["token"])).close)
        await referee.put(f"/v1/consents/{host['id']}")
        settings = {"seats": _SEATS, "banker": banker["id"], "rules": {"roll_clock_s": 0}}
        started = await for_each([settings] * games, partial(rest.post, "/v1/games"))
    return FloodGames([msgspec.json.decode(game)["id"] for game in started], banker["token"])


class Flood:
    """Sends commands at a fixed rate over several transports at once."""

    def __init__(self, bundles: Mapping[Transport, Bundle]) -> None:
        self.bundles = bundles
        self.elapsed_s = 0.0

    @property
    def outcomes(self) -> Counter[str]:
        """The outcomes so far, summed over the transports."""
        return sum((bundle.outcomes for bundle in self.bundles.values()), Counter())

    async def submit(self, rate: float, seconds: float) -> float:
        """Send at `rate` for `seconds`, and return the time taken.

        The transports get equal shares, but what finds no ready client on one goes to the next.
        """
        started_s, took_s, sent = time.perf_counter(), 0.0, 0
        while took_s < seconds:
            await asyncio.sleep(_TICK_S)
            took_s = time.perf_counter() - started_s
            for done, bundle in enumerate(self.bundles.values()):
                sent += bundle.submit(round((took_s * rate - sent) / (len(self.bundles) - done)))
        self.elapsed_s += took_s
        return took_s


@asynccontextmanager
async def flooding(
    gateway: Address, rpc: Address, flood_games: FloodGames, clients: Mapping[Transport, int]
) -> AsyncIterator[Flood]:
    """Open so many connections on each transport, and yield the flood that uses them."""
    makers: dict[Transport, Callable[[str], bytes]] = {
        "rest": partial(OpenLoopRest.request, gateway, flood_games.token),
        "socket": OpenLoopSocket.request,
        "grpc": http2.OpenLoopGrpc.request,
    }
    bundles = {transport: Bundle([*map(makers[transport], flood_games.game_ids)]) for transport in clients}

    async def connect(transport: Transport) -> None:
        bundles[transport].add(
            await _connect(transport, bundles[transport], gateway, rpc, "SendCommand", flood_games.token)
        )

    try:
        await for_each((transport for transport, count in clients.items() for _ in range(count)), connect)
        yield Flood(bundles)
    finally:
        for bundle in bundles.values():
            bundle.close()


@asynccontextmanager
async def never_reading(gateway: Address, rpc: Address, game_id: str, count: int) -> AsyncIterator[None]:
    """Hold `count` streams of a game open without reading them, a third on each transport."""
    requests: dict[Transport, bytes] = {
        "rest": gateway.head("GET", f"/v1/games/{game_id}/stream", None),
        "socket": text_frame({"type": "subscribe", "game_id": game_id}),
        "grpc": http2.message(WatchGameRequest(game_id=game_id)),
    }
    bundle = Bundle([*requests.values()])

    async def watch(transport: Transport) -> None:
        bundle.add(client := await _connect(transport, bundle, gateway, rpc, "WatchGame"))
        client.submit(requests[transport])
        # A gRPC client that does not read still answers pings. It only stops extending the stream's window.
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
