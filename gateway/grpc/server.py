"""The gRPC server."""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import grpc

from landlord.runtime.limits import Limits
from landlord.runtime.settings import SettingsError

from ..context import Gateway
from ..links import address
from .call_limits import CallLimits
from .health_and_reflection import StandardServices
from .methods import Methods

# A C int, but for the very largest: as a number of connections, that aborts the process.
_MAX_OPTION = 2**31 - 2


def _options(limits: Limits, connections: int) -> list[tuple[str, int]]:
    options = {
        # By default a second server would share a taken port, and get half of its calls.
        "grpc.so_reuseport": 0,
        "grpc.max_receive_message_length": limits.message_bytes,
        # With the probe, each call may send 4 MB that nobody has asked to read. Without it, 64 KB.
        "grpc.http2.bdp_probe": 0,
        "grpc.max_metadata_size": limits.head_bytes,
        "grpc.absolute_max_metadata_size": limits.head_bytes,
        "grpc.max_allowed_incoming_connections": connections,
        "grpc.server_handshake_timeout_ms": 1000 * limits.head_s,
        "grpc.max_connection_idle_ms": 1000 * limits.idle_s,
        # Calls that Python has yet to pick up. By default some are cancelled from the thousandth on.
        "grpc.server.max_pending_requests": limits.requests_in_hand + 1000,
        "grpc.server.max_pending_requests_hard_limit": 2 * limits.requests_in_hand + 1000,
        # Python picks up one in about five iterations of its loop, so by default a flood's calls wait half a minute.
        "grpc.server_max_unrequested_time_in_server": math.ceil(5 * limits.reply_ms / 1000),
        "grpc.keepalive_time_ms": 1000 * limits.ping_s,
        "grpc.keepalive_timeout_ms": 1000 * limits.ping_s,
        "grpc.http2.ping_timeout_ms": 1000 * limits.ping_s,
        "grpc.keepalive_permit_without_calls": 1,
        # By default a client that pings more than once in five minutes is thrown out.
        "grpc.http2.min_ping_interval_without_data_ms": 5_000,
    }
    return [(name, min(value, _MAX_OPTION)) for name, value in options.items()]


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Filter out the errors that gRPC logs for a client that leaves mid-reply, or whose metadata is not UTF-8.

    It quotes that metadata too, which may hold a token. This relies on the name and the wording of a private logger,
    and is needed by `test_a_deadline_that_passes_as_the_reply_leaves_is_no_error` and
    `test_metadata_that_is_not_text_is_refused_and_not_logged`.
    """
    return not str(record.msg).startswith(("ExecuteBatchError raised in core", "Invalid encoding on"))


@asynccontextmanager
async def serving(gateway: Gateway, connections: int, host: str, port: int, grace_s: int) -> AsyncIterator[None]:
    """Serve gRPC for the length of the block. Raises `SettingsError` if the port cannot be bound.

    At shutdown gRPC ends as `CANCELLED` the calls that cross its GOAWAY, and aborts open ones after the grace period.
    So the gateway first fails its readiness check, and ends its streams with a problem that says to resume. A client
    that is connected directly should repeat a `CANCELLED` call under the same idempotency key.
    """
    logging.getLogger("grpc._cython.cygrpc").addFilter(_is_our_fault)
    calls = CallLimits(gateway.limits)
    server = grpc.aio.server(
        # `Methods` is last, because it matches every name, if only to say that there is no such method.
        handlers=[StandardServices(gateway, calls), Methods(gateway, calls)],
        options=_options(gateway.limits, connections),
        maximum_concurrent_rpcs=min(gateway.limits.connections, _MAX_OPTION),
    )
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
