"""The gRPC client."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import grpc

from landlord.v1.game_service_pb2 import CommandReply, SendCommandRequest
from landlord.v1.game_service_pb2_grpc import GameServiceStub

from .http import Address
from .messages import Action, Command, GameState, Problem, RefusedError, Replies, Wait


class GrpcClient:
    """Sends commands over one bidirectional gRPC stream."""

    def __init__(self, address: Address, token: str | None = None) -> None:
        options = [("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0)]
        if address.tls:
            self._channel = grpc.aio.secure_channel(address.authority, grpc.ssl_channel_credentials(), options)
        else:
            self._channel = grpc.aio.insecure_channel(address.authority, options)
        self._unsent: asyncio.Queue[SendCommandRequest] = asyncio.Queue()
        self._replies: Replies[CommandReply] = Replies()
        self._listener = asyncio.create_task(self._listen(token))

    async def send(self, game_id: str, key: str, command: Command) -> GameState:
        """Send a command and wait for its result. Raises `RefusedError`."""
        action: dict[str, Any] = {command.action.type: {}}
        if command.action.square is not None:
            action[command.action.type]["square"] = command.action.square
        reply = await self._ask(SendCommandRequest(game_id=game_id, request_id=key, seat=command.seat, action=action))
        if reply.HasField("problem"):
            raise RefusedError(Problem(reply.problem.code, reply.problem.detail))
        result = reply.result
        legal = [Command(entry.seat, _read_action(entry.action)) for entry in result.legal]
        return GameState(result.seq, [Wait(wait.seat) for wait in result.waiting], legal)

    async def echo(self, label: str) -> None:
        """Make a round trip to the echo server."""
        # Both messages have `game_id` first, so this one can be read as the other.
        await self._ask(SendCommandRequest(game_id=label))

    async def close(self) -> None:
        """Close the stream and its channel."""
        self._listener.cancel()
        await self._channel.close()

    def _ask(self, request: SendCommandRequest) -> asyncio.Future[CommandReply]:
        self._unsent.put_nowait(request)
        return self._replies.expect(request.game_id)

    async def _requests(self) -> AsyncIterator[SendCommandRequest]:
        while True:
            yield await self._unsent.get()

    async def _listen(self, token: str | None) -> None:
        metadata = [("authorization", f"Bearer {token}")] if token else []
        try:
            async for reply in GameServiceStub(self._channel).StreamCommands(self._requests(), metadata=metadata):
                self._replies.resolve(reply.game_id, reply)
        except grpc.aio.AioRpcError as error:
            self._replies.fail(ConnectionError(f"The gRPC stream has failed: {error.details()}"))
        else:
            self._replies.fail(ConnectionError("The server has ended the gRPC stream."))


def _read_action(action: Any) -> Action:
    ((field, terms),) = action.ListFields()
    return Action(field.name, getattr(terms, "square", None))
