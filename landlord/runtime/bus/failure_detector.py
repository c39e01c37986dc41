"""Failure detection: pings a replica whose reply is late.

NATS does not tell a caller that the replica which took its request has died.
"""

import asyncio
import contextvars

import nats.errors

from .connection import NatsConnection
from .discovery import ReplicaRegistry
from .pending import LATE_S


class ReplicaUnresponsiveError(nats.errors.Error):
    """The replica is connected but frozen, or cut off without NATS knowing."""


class FailureDetector:
    """Fails late replies whose replica is dead. One series of pings serves all that a replica owes."""

    def __init__(self, connection: NatsConnection, registry: ReplicaRegistry) -> None:
        self._connection = connection
        self._registry = registry
        self._late: dict[str, list[asyncio.Future[bytes]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def watch(self, service: str, replica: str, reply: asyncio.Future[bytes]) -> None:
        """Watch a late reply, and fail it as soon as its replica is found gone or unresponsive."""
        if replica not in self._late:
            task = asyncio.create_task(self._ping_while_late(service, replica), context=contextvars.Context())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._late.setdefault(replica, []).append(reply)

    async def _ping_while_late(self, service: str, replica: str) -> None:
        late = self._late[replica]
        try:
            while late:
                if error := await self._ping(service, replica):
                    for reply in late:
                        if not reply.done():
                            reply.set_exception(error())
                late[:] = [reply for reply in late if not reply.done()]
        finally:
            del self._late[replica]

    async def _ping(self, service: str, replica: str) -> type[nats.errors.Error] | None:
        try:
            await self._connection.request(f"ping.{replica}", b"", LATE_S)
        except nats.errors.NoRespondersError:
            return nats.errors.NoRespondersError
        except nats.errors.TimeoutError:
            others = self._registry.replicas(service)
            # With no other to turn to, a replica that may only be busy is the best hope.
            return (
                ReplicaUnresponsiveError if replica not in others and (others or self._registry.is_isolated) else None
            )
        except nats.errors.Error:
            pass
        await asyncio.sleep(LATE_S)
        return None
