"""Where gRPC by itself would do otherwise than the gateway needs. Each test runs a gateway inside this process."""

import asyncio
import logging
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from landlord.bench.clients.http import Address
from landlord.bench.clients.http2 import OpenLoopGrpc, headers
from landlord.bench.clients.open_loop import Bundle
from landlord.errors import ProblemError
from landlord.gateway import grpc as rpc
from landlord.gateway.context import Gateway
from landlord.gateway.errors.grpc import abort
from landlord.localstack.ports import LOOPBACK, free_port
from landlord.runtime.service import Service
from landlord.runtime.settings import Settings
from tests.api.limits.conftest import settings
from tests.support.api.transports import PATIENCE_S, Refused, RestPlayer, _encode, _path, _problems
from tests.support.services.replicas import until

NARROW = [("grpc.enable_http_proxy", 0), ("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
CHECK = "/grpc.health.v1.Health/Check"
REFLECT = "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo"


@pytest.fixture
async def gateway(server):
    async with AsyncExitStack() as stack:

        async def start(port=None, **limits):
            environment = {**server.environment, "LANDLORD_PROXIES": "1", **settings(**limits)}
            running = Gateway(await stack.enter_async_context(Service("gateway", Settings(environment))))
            port = port or free_port()
            await stack.enter_async_context(rpc.serving(running, running.limits.connections, LOOPBACK, port, 0))
            return running, await stack.enter_async_context(grpc.aio.insecure_channel(f"{LOOPBACK}:{port}", NARROW))

        yield start


async def answer_to(channel, path, address="192.0.2.1"):
    try:
        with _problems():
            await channel.unary_unary(path)(b"", metadata=[("x-forwarded-for", address)])
    except Refused as refused:
        return refused.code
    return "served"


async def until_answered(expected, *asking):
    async with asyncio.timeout(PATIENCE_S):
        while await answer_to(*asking) != expected:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_cancelled_call_keeps_its_room_until_its_work_is_done(gateway, server):
    ada = RestPlayer(server)
    ada.send(game_id := ada.create_game()["id"], None, "end_game")
    running, channel = await gateway(exports=1)
    async with running.exports:
        call = channel.unary_unary(_path("ExportGame"))(_encode("ExportGame", {"game_id": game_id}))
        await until(lambda: running.game_limiter.in_flight)
        call.cancel()
        # These follow the cancellation on its connection.
        assert [await answer_to(channel, CHECK) for _ in range(3)] == ["served"] * 3
        assert running.game_limiter.in_flight == 1
    await until(lambda: not running.game_limiter.in_flight)


async def test_unread_replies_are_bounded_for_each_address_and_for_all(gateway):
    _, channel = await gateway(unsent_bytes=4 * len(await (await gateway())[1].unary_unary(_path("ListPresets"))(b"")))
    presets, unread = _path("ListPresets"), []
    for number in range(1, 5):
        address = f"192.0.2.{number}"
        assert await answer_to(channel, presets, address) == "served"
        await answer_to(channel, CHECK)
        unread.append(call := channel.unary_stream(presets)(b"", metadata=[("x-forwarded-for", address)]))
        await call.initial_metadata()
        assert await answer_to(channel, presets, address) == "too_slow"
    assert await answer_to(channel, presets, "192.0.2.9") == "overloaded"
    unread[0].cancel()
    await until_answered("served", channel, presets)


async def test_a_client_that_sends_and_never_reads_is_soon_made_to_wait(gateway):
    _, channel = await gateway()
    call, sent_bytes = channel.stream_stream(REFLECT)(), 0
    # A file's name is said back, so the first reply fills the client's window.
    request = b"\x1a\x80\x80\x01" + b"a" * 2**14
    with suppress(TimeoutError):
        while sent_bytes < 1_000_000:
            await asyncio.wait_for(call.write(request), 0.5)
            sent_bytes += len(request)
    assert sent_bytes < 300_000


async def test_health_and_reflection_count_among_an_addresss_calls(gateway):
    _, channel = await gateway(connections_per_address=2, body_s=600)
    silent = [channel.stream_stream(path)(metadata=[("x-forwarded-for", "192.0.2.7")]) for path in (CHECK, REFLECT)]
    for call in silent:
        await call.wait_for_connection()
    await until_answered("too_many_connections", channel, CHECK, "192.0.2.7")
    assert await answer_to(channel, CHECK) == "served"


async def test_a_watch_on_health_ends_when_the_gateway_stops(gateway):
    running, channel = await gateway()
    watch = health_pb2_grpc.HealthStub(channel).Watch(health_pb2.HealthCheckRequest(), timeout=PATIENCE_S)
    await watch.read()
    running.closing.set()
    with pytest.raises(Refused, match="stopping"), _problems():
        await watch.read()


async def test_a_deadline_that_passes_as_the_reply_leaves_is_no_error(gateway, caplog):
    _, channel = await gateway()
    for number in range(300):
        with suppress(grpc.aio.AioRpcError):
            await channel.unary_unary(_path("ListPresets"))(b"", timeout=(1 + number % 30) / 10_000)
    assert [record.message for record in caplog.records if record.levelno >= logging.ERROR] == []


async def test_metadata_that_is_not_text_is_refused_and_not_logged(gateway, caplog):
    address = Address(LOOPBACK, free_port())
    await gateway(address.port)
    # gRPC's own client will not send it.
    bundle, head = Bundle([OpenLoopGrpc.request("any")]), headers(address, "SendCommand", b"Bearer secret\xff")
    bundle.add(await address.connect(lambda: OpenLoopGrpc(bundle, head)))
    bundle.submit(1)
    await until(lambda: bundle.outcomes)
    bundle.close()
    assert bundle.outcomes == {"gRPC status 16": 1}
    assert "secret" not in caplog.text


async def test_the_largest_limits_are_ones_that_grpc_can_hold(gateway):
    _, channel = await gateway(connections=2**40, idle_s=2**40, ping_s=2**40, message_bytes=2**40)
    assert await answer_to(channel, CHECK) == "served"


async def test_a_long_detail_is_cut_to_what_a_client_will_take():
    async def refuse(_, context):
        await abort(context, ProblemError(422, "invalid", "é" * 5000), "id")

    async with serving_only(refuse) as channel:
        assert await answer_to(channel, "/any/call") == "invalid"


@asynccontextmanager
async def serving_only(handler):
    handlers = {"call": grpc.unary_unary_rpc_method_handler(handler)}
    server = grpc.aio.server(handlers=[grpc.method_handlers_generic_handler("any", handlers)])
    port = server.add_insecure_port(f"{LOOPBACK}:0")
    await server.start()
    try:
        async with grpc.aio.insecure_channel(f"{LOOPBACK}:{port}", NARROW) as channel:
            yield channel
    finally:
        await server.stop(0)
