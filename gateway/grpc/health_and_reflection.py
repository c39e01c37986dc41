"""gRPC's standard services: reflection, and a health check that agrees with `/readyz`.

Their stock handlers would be outside the limits on open calls. Like the HTTP probes, they are not rate limited.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.logs import new_request_id

from ..context import Gateway
from ..errors.grpc import abort
from ..handlers import ENDPOINTS
from .call_limits import CallLimits, Context
from .request import parse, read_address, read_metadata

_WATCH_PAUSE_S = 1.0


class StandardServices(grpc.GenericRpcHandler):
    """Serves `grpc.health.v1` and server reflection."""

    def __init__(self, gateway: Gateway, calls: CallLimits) -> None:
        self._gateway = gateway
        self._calls = calls
        services = sorted({endpoint.service.full_name for endpoint in ENDPOINTS})
        self._checkable = {"", *services}
        self._reflection = reflection.aio.ReflectionServicer([*services, health.SERVICE_NAME, reflection.SERVICE_NAME])
        self._handlers = {
            f"/{health.SERVICE_NAME}/Check": self._check,
            f"/{health.SERVICE_NAME}/Watch": self._watch,
            f"/{reflection.SERVICE_NAME}/ServerReflectionInfo": self._reflect,
        }

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> "grpc.RpcMethodHandler[Any, Any] | None":
        """Return the handler for a call, or None if it is for another service."""
        if handler := self._handlers.get(handler_call_details.method):
            return grpc.stream_stream_rpc_method_handler(partial(self._serve, handler))
        return None

    async def _serve(self, handler: Callable[[Context], AsyncIterator[Message]], _: object, context: Context) -> None:
        address = read_address(self._gateway, context, read_metadata(context))
        try:
            self._calls.count_while_open(address, context)
            async for reply in handler(context):
                await self._calls.write(context, reply.SerializeToString())
        except ProblemError as problem:
            await abort(context, problem, new_request_id())

    async def _check(self, context: Context) -> AsyncIterator[Message]:
        service = parse(await self._calls.read(context), HealthCheckRequest).service
        if service not in self._checkable:
            await context.abort(grpc.StatusCode.NOT_FOUND, "There is no such service.")
        yield await self._health_of(service)

    async def _watch(self, context: Context) -> AsyncIterator[Message]:
        """Stream changes of health. It ends at shutdown, or the gateway would wait out its whole grace period."""
        service, last_sent = parse(await self._calls.read(context), HealthCheckRequest).service, None
        while True:
            if (current := await self._health_of(service)) != last_sent:
                yield (last_sent := current)
            if self._gateway.closing.is_set():
                raise errors.STOPPING_HEALTH_WATCH()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._gateway.closing.wait(), _WATCH_PAUSE_S)

    async def _health_of(self, service: str) -> HealthCheckResponse:
        if service not in self._checkable:
            return HealthCheckResponse(status=HealthCheckResponse.SERVICE_UNKNOWN)
        if await self._gateway.readiness.failure_reason():
            return HealthCheckResponse(status=HealthCheckResponse.NOT_SERVING)
        return HealthCheckResponse(status=HealthCheckResponse.SERVING)

    async def _reflect(self, context: Context) -> AsyncIterator[Message]:
        async def requests() -> AsyncIterator[ServerReflectionRequest]:
            while isinstance(data := await context.read(), bytes):
                yield parse(data, ServerReflectionRequest)

        # The stubs take it for a coroutine, and it is a generator.
        async for reply in self._reflection.ServerReflectionInfo(requests(), context):  # type: ignore[attr-defined]
            yield reply
