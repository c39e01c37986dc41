"""The gateway's entry point."""

import asyncio

from landlord.runtime.service import running
from landlord.runtime.tokens import REVOCATIONS

from . import rest, rpc
from .admission import room_for_connections
from .callers import REVOCATION_CHECK_S
from .desk import Desk
from .rest.connections import SWEEP_S, Connections

_DRAIN_S = 3
_HANG_UP_S = 5
_GRACE_S = 8


async def serve() -> None:
    async with running("gateway") as service:
        settings, desk = service.settings, Desk(service)
        await service.bus.link.subscribe(REVOCATIONS, desk.hear_revocation)
        service.every(REVOCATION_CHECK_S, desk.enforce_revocations)
        service.every(0, desk.catch_up_after_reconnection)
        drain_s = settings.count("LANDLORD_DRAIN_S", _DRAIN_S)
        room = room_for_connections(desk.limits.connections)
        connections = Connections(desk.limits, desk.addresses, room, on_shed=service.bus.roll.impairment.note)
        service.every(SWEEP_S, connections.sweep)
        async with (
            rest.serving(desk, connections, settings.host, settings.port, _GRACE_S) as retire_connections,
            rpc.serving(desk, room, settings.host, settings.grpc_port, _GRACE_S),
        ):
            await service.run()
            # `/readyz` now fails, and all else works until load balancers have seen that.
            retire_connections()
            await asyncio.sleep(drain_s)
            # Uvicorn would answer a request that outlasts its grace with a bare 500.
            asyncio.get_running_loop().call_later(_HANG_UP_S, service.bus.link.hang_up)
            desk.streams.stop()
            await desk.finish_with_sockets(_GRACE_S)
