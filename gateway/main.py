"""The gateway's entry point."""

from landlord.runtime.operations.accounts import REVOCATIONS
from landlord.runtime.service import running

from . import rest, rpc
from .callers import REVOCATION_CHECK_S
from .desk import Desk

_GRACE_S = 5


async def serve() -> None:
    async with running("gateway") as service:
        settings, desk = service.settings, Desk(service)
        await service.bus.link.subscribe(REVOCATIONS, desk.hear_revocation)
        service.every(REVOCATION_CHECK_S, desk.enforce_revocations)
        async with (
            rest.serving(desk, settings.host, settings.port, _GRACE_S),
            rpc.serving(desk, settings.host, settings.grpc_port, _GRACE_S),
        ):
            await service.run()
            desk.streams.stop()
