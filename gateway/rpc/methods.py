"""A gRPC method for each endpoint in the table.

They take and give bytes. gRPC would report a request that it cannot parse as the server's fault, and would encode a
frame again for every watcher.
"""

from functools import partial
from typing import Any, TypeAlias

import grpc

from landlord.v1.convert import to_proto

from .. import intake
from ..desk import Desk
from ..endpoint import Endpoint
from ..table import ENDPOINTS
from ..visits import Visit
from .problems import abort
from .reading import read_caller, read_message

_Context: TypeAlias = "grpc.aio.ServicerContext[bytes, bytes]"
_Handler: TypeAlias = "grpc.RpcMethodHandler[Any, Any]"


class Methods(grpc.GenericRpcHandler):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._handlers = {f"/{each.service.full_name}/{each.name}": self._handler(each) for each in ENDPOINTS}

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> _Handler:
        method = handler_call_details.method
        return self._handlers.get(method) or grpc.stream_stream_rpc_method_handler(partial(self._refuse, method))

    def _handler(self, endpoint: Endpoint) -> _Handler:
        if endpoint.streams:
            return grpc.unary_stream_rpc_method_handler(partial(self._stream, endpoint))
        return grpc.unary_unary_rpc_method_handler(partial(self._reply, endpoint))

    async def _reply(self, endpoint: Endpoint, data: bytes, context: _Context) -> bytes:
        visit = Visit("grpc", endpoint.name)
        try:
            reply = to_proto(await self._call(endpoint, data, context, visit)).SerializeToString()
            # As a trailer it leaves with the reply, where a header would take a write of its own.
            context.set_trailing_metadata((("x-request-id", visit.id),))
            visit.status = 200
            return reply
        except Exception as error:
            await abort(context, visit.fail(error), visit.id)
        finally:
            visit.close()

    async def _stream(self, endpoint: Endpoint, data: bytes, context: _Context) -> None:
        visit = Visit("grpc", endpoint.name)
        try:
            with await self._call(endpoint, data, context, visit) as stream:
                visit.status = 200
                await context.send_initial_metadata((("x-request-id", visit.id),))
                async for parcel in stream:
                    await context.write(parcel.protobuf)
        except grpc.aio.InternalError:
            pass  # What a write raises once the client has gone.
        except Exception as error:
            await abort(context, visit.fail(error), visit.id)
        finally:
            visit.close()

    async def _call(self, endpoint: Endpoint, data: bytes, context: _Context, visit: Visit) -> Any:
        caller = read_caller(self._desk, context)
        endpoint.admit(caller)
        return await endpoint.call(self._desk, read_message(data, endpoint.request_message), caller, visit)

    async def _refuse(self, method: str, _: object, context: _Context) -> None:
        visit = Visit("grpc")
        try:
            await abort(
                context, visit.fail(intake.unknown_name("method", method, self._handlers, status=404)), visit.id
            )
        finally:
            visit.close()
