"""`StreamCommands`, which is to gRPC what a socket's `command` frames are to HTTP."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import Any, Self

import grpc

from landlord import errors, v1
from landlord.errors import ProblemError
from landlord.v1.convert import to_proto

from ..auth.authentication import Caller
from ..context import Gateway
from ..handlers import SEND_COMMAND
from ..keyed_queue import KeyedQueue
from ..request_context import RequestContext
from .request import read_message, read_metadata


class CommandStream:
    """Iterate inside `with` for the replies. A client that does not take them is not listened to."""

    def __init__(self, gateway: Gateway, context: "grpc.aio.ServicerContext[bytes, bytes]", caller: Caller) -> None:
        self._gateway = gateway
        self._context = context
        self.caller = caller
        self._problem: ProblemError | None = None
        self._authorization = read_metadata(context).get("authorization")
        self._queues = KeyedQueue()
        self._room = asyncio.Semaphore(gateway.limits.unanswered_per_socket)
        self._replies: asyncio.Queue[v1.CommandReply | None] = asyncio.Queue()

    def __enter__(self) -> Self:
        self._gateway.authenticator.check(self.caller.credential)
        self._gateway.streams.watchdog.add(self)
        self._listener = asyncio.create_task(self._listen())
        self._closer = asyncio.create_task(self._close_in_time())
        return self

    def __exit__(self, *_: object) -> None:
        self._gateway.streams.watchdog.remove(self)
        self._listener.cancel()
        self._closer.cancel()

    def cut_short(self, problem: ProblemError) -> None:
        """Take no more commands, answer those in hand, and end with the problem."""
        self._problem = problem
        self._listener.cancel()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while reply := await self._replies.get():
            yield to_proto(reply).SerializeToString()
            self._room.release()
        if self._problem:
            raise self._problem
        if self._listener.cancelled():
            raise errors.STOPPING_COMMAND_STREAM()
        await self._listener

    async def _close_in_time(self) -> None:
        """Once the client has sent its last command, or the gateway stops, and those in hand have been answered."""
        stopping = asyncio.create_task(self._gateway.closing.wait())
        try:
            await asyncio.wait([self._listener, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
        self._listener.cancel()
        await asyncio.wait([self._listener])
        await self._queues.finish()
        self._replies.put_nowait(None)

    async def _listen(self) -> None:
        while await self._room.acquire() and isinstance(data := await self._context.read(), bytes):
            request_context, reply = RequestContext("grpc", SEND_COMMAND.name), v1.CommandReply()
            try:
                fields = read_message(data, SEND_COMMAND.request_message, self._gateway.limits)
                reply.game_id, reply.request_id = fields.get("game_id"), fields.get("request_id")
                self._gateway.by_address.count(self.caller.address)
            except ProblemError as problem:
                reply.problem = request_context.fail(problem).to_problem()
                self._send(reply, request_context)
            else:
                self._queues.add(reply.game_id, partial(self._answer, fields, reply, request_context))

    async def _answer(self, fields: dict[str, Any], reply: v1.CommandReply, request_context: RequestContext) -> None:
        try:
            # The token may have expired, or been revoked, since the stream began.
            caller = self.caller._replace(credential=self._gateway.authenticator.identify(self._authorization))
            reply.result = await SEND_COMMAND.call(self._gateway, fields, caller, request_context)
            request_context.status = 200
        except Exception as error:
            reply.problem = request_context.fail(error).to_problem()
        self._send(reply, request_context)

    def _send(self, reply: v1.CommandReply, request_context: RequestContext) -> None:
        self._replies.put_nowait(reply)
        request_context.close()
