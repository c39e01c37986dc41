"""The echo server for baselines, in plain uvicorn and gRPC. Its arguments are its two ports."""

import sys
from collections.abc import AsyncIterator
from typing import Any

import grpc
import uvicorn
import uvloop

from landlord.localstack.ports import LOOPBACK


async def _echo_frames(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})
        return
    await receive()
    await send({"type": "websocket.accept"})
    while (frame := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": frame["text"]})


async def _echo_messages(messages: AsyncIterator[bytes], context: Any) -> None:
    async for message in messages:
        await context.write(message)


async def _serve(port: int, grpc_port: int) -> None:
    methods: dict[str, Any] = {"StreamCommands": grpc.stream_stream_rpc_method_handler(_echo_messages)}
    server = grpc.aio.server(handlers=[grpc.method_handlers_generic_handler("landlord.v1.GameService", methods)])
    server.add_insecure_port(f"{LOOPBACK}:{grpc_port}")
    await server.start()
    config = uvicorn.Config(_echo_frames, LOOPBACK, port, ws="websockets-sansio", lifespan="off", log_level="error")
    await uvicorn.Server(config).serve()


if __name__ == "__main__":
    uvloop.run(_serve(*map(int, sys.argv[1:])))
