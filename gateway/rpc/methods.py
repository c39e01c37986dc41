"""A gRPC method for each endpoint in the table.

They take and give bytes. gRPC would report a request that it cannot parse as the server's fault, and would encode a
frame again for every watcher. They read the request themselves, since gRPC would wait for it without end.
"""

import asyncio
from functools import partial
from typing import Any, TypeAlias

import grpc

from landlord.runtime.problems import ProblemError
from landlord.runtime.tally import Tally
from landlord.v1.convert import to_proto

from .. import intake
from ..callers import Caller
from ..desk import Desk
from ..endpoint import Endpoint
from ..table import ENDPOINTS, SEND_COMMAND
from ..visits import Visit
from .commands import CommandStream
from .problems import abort
from .reading import read_caller, read_message

_Context: TypeAlias = "grpc.aio.ServicerContext[bytes, bytes]"
_Handler: TypeAlias = "grpc.RpcMethodHandler[Any, Any]"


class Methods(grpc.GenericRpcHandler):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._open_calls = Tally()
        self._handlers = {f"/{each.service.full_name}/{each.name}": self._handler(each) for each in ENDPOINTS}
        stream_commands = f"/{SEND_COMMAND.service.full_name}/StreamCommands"
        self._handlers[stream_commands] = grpc.stream_stream_rpc_method_handler(self._stream_commands)

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> _Handler:
        method = handler_call_details.method
        return self._handlers.get(method) or grpc.stream_stream_rpc_method_handler(partial(self._refuse, method))

    def _handler(self, endpoint: Endpoint) -> _Handler:
        if endpoint.streams:
            return grpc.stream_stream_rpc_method_handler(partial(self._stream, endpoint))
        return grpc.stream_unary_rpc_method_handler(partial(self._reply, endpoint))

    async def _reply(self, endpoint: Endpoint, _: object, context: _Context) -> bytes:
        visit = Visit("grpc", endpoint.name)
        try:
            reply = to_proto(await self._call(endpoint, context, visit)).SerializeToString()
            # As a trailer it leaves with the reply, where a header would take a write of its own.
            context.set_trailing_metadata((("x-request-id", visit.id),))
            visit.status = 200
            return reply
        except Exception as error:
            await abort(context, visit.fail(error), visit.id)
        finally:
            visit.close()

    async def _stream(self, endpoint: Endpoint, _: object, context: _Context) -> None:
        visit = Visit("grpc", endpoint.name)
        try:
            with await self._call(endpoint, context, visit) as stream:
                visit.status = 200
                await context.send_initial_metadata((("x-request-id", visit.id),))
                async for parcel in stream:
                    await self._write(context, parcel.protobuf)
        except grpc.aio.InternalError:
            pass  # What a write raises once the client has gone.
        except Exception as error:
            await abort(context, visit.fail(error), visit.id)
        finally:
            visit.close()

    async def _stream_commands(self, _: object, context: _Context) -> None:
        visit = Visit("grpc", "StreamCommands")
        try:
            with CommandStream(self._desk, context, self._admit(SEND_COMMAND, context)) as replies:
                visit.status = 200
                await context.send_initial_metadata((("x-request-id", visit.id),))
                async for reply in replies:
                    await self._write(context, reply)
        except grpc.aio.InternalError:
            pass
        except Exception as error:
            await abort(context, visit.fail(error), visit.id)
        finally:
            visit.close()

    def _admit(self, endpoint: Endpoint, context: _Context) -> Caller:
        caller = read_caller(self._desk, context)
        self._count_while_open(caller.address, context)
        endpoint.admit(caller)
        return caller

    async def _call(self, endpoint: Endpoint, context: _Context, visit: Visit) -> Any:
        caller = self._admit(endpoint, context)
        fields = read_message(await self._read(context), endpoint.request_message, self._desk.limits)
        return await endpoint.call(self._desk, fields, caller, visit)

    def _count_while_open(self, address: str | None, context: _Context) -> None:
        """One connection carries any number of calls, so each counts as a connection does in HTTP."""
        if self._open_calls[address] >= (most := self._desk.limits.connections_per_address):
            raise ProblemError(429, "too_many_connections", f"One address may have {most} calls open.")
        self._open_calls.add(address)
        # The stubs ask for a class of their own, where gRPC takes any callable.
        context.add_done_callback(lambda _: self._open_calls.remove(address))  # type: ignore[arg-type]

    async def _read(self, context: _Context) -> bytes:
        try:
            async with asyncio.timeout(timeout_s := self._desk.limits.body_s):
                data = await context.read()
        except TimeoutError:
            raise ProblemError(408, "timeout", f"The request did not arrive within {timeout_s} seconds.") from None
        if not isinstance(data, bytes):
            raise ProblemError(400, "bad_request", "The call has no request.")
        return data

    async def _write(self, context: _Context, data: bytes) -> None:
        try:
            async with asyncio.timeout(stall_s := self._desk.limits.stall_s):
                await context.write(data)
        except TimeoutError:
            detail = f"The client has taken nothing for {stall_s} seconds. Resume after the last event that it has."
            raise ProblemError(429, "too_slow", detail) from None

    async def _refuse(self, method: str, _: object, context: _Context) -> None:
        visit = Visit("grpc")
        try:
            await abort(
                context, visit.fail(intake.unknown_name("method", method, self._handlers, status=404)), visit.id
            )
        finally:
            visit.close()
