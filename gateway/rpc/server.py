"""The gRPC server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import grpc
from grpc_health.v1 import health, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from landlord.runtime.limits import Limits
from landlord.runtime.settings import SettingsError

from ..desk import Desk
from ..links import address
from ..table import ENDPOINTS
from .health import Health
from .methods import Methods

_LARGEST_OPTION = 2**31 - 1


def _options(limits: Limits, connections: int) -> list[tuple[str, int]]:
    options = {
        # By default a second server would share a taken port, and get half of its calls.
        "grpc.so_reuseport": 0,
        "grpc.max_receive_message_length": limits.message_bytes,
        "grpc.max_metadata_size": limits.head_bytes,
        "grpc.absolute_max_metadata_size": limits.head_bytes,
        "grpc.max_allowed_incoming_connections": connections,
        "grpc.server_handshake_timeout_ms": 1000 * limits.head_s,
        "grpc.max_connection_idle_ms": 1000 * limits.idle_s,
        # Calls that Python has yet to pick up. By default some are cancelled from the thousandth on.
        "grpc.server.max_pending_requests": 2 * limits.requests_in_hand + 1000,
        "grpc.server.max_pending_requests_hard_limit": 4 * limits.requests_in_hand + 1000,
        "grpc.keepalive_time_ms": 1000 * limits.ping_s,
        "grpc.keepalive_timeout_ms": 1000 * limits.ping_s,
        "grpc.http2.ping_timeout_ms": 1000 * limits.ping_s,
        "grpc.keepalive_permit_without_calls": 1,
        "grpc.http2.max_pings_without_data": 0,
        # By default a client that pings more than once in five minutes is thrown out.
        "grpc.http2.min_ping_interval_without_data_ms": 5_000,
    }
    return [(name, min(value, _LARGEST_OPTION)) for name, value in options.items()]


@asynccontextmanager
async def serving(desk: Desk, connections: int, host: str, port: int, grace_s: int) -> AsyncIterator[None]:
    services = sorted({endpoint.service.full_name for endpoint in ENDPOINTS})
    server = grpc.aio.server(
        options=_options(desk.limits, connections), maximum_concurrent_rpcs=desk.limits.connections
    )
    health_pb2_grpc.add_HealthServicer_to_server(Health(desk.readiness, services), server)
    reflection.enable_server_reflection([*services, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    # Last, because it answers for every name, if only to say that there is no such method.
    server.add_generic_rpc_handlers([Methods(desk)])
    try:
        server.add_insecure_port(address(host, port))
    except RuntimeError as error:
        raise SettingsError(
            f"Cannot serve gRPC on {address(host, port)}. Is the port taken? "
            "Check LANDLORD_HOST and LANDLORD_GRPC_PORT."
        ) from error
    await server.start()
    try:
        yield
    finally:
        await server.stop(grace_s)
