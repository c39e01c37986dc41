"""Limits and timeouts for open gRPC calls. gRPC would wait for a client forever, and has no way to disconnect one."""

import asyncio
from collections import Counter
from typing import TypeAlias

import grpc

from landlord import errors
from landlord.runtime.counts import SparseCounter
from landlord.runtime.limits import Limits

Context: TypeAlias = "grpc.aio.ServicerContext[bytes, bytes]"

# So that one client that does not read leaves room for the others' replies.
_SHARES_OF_UNSENT = 4


class CallLimits:
    """Limits the open calls and the unsent replies of each address, and times out reads and writes."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._open = SparseCounter()
        self._unsent_bytes: Counter[str | None] = Counter()
        self._all_unsent_bytes = 0

    def count_while_open(self, address: str | None, context: Context) -> None:
        """Count a call until it ends. Raises `ProblemError` if its address has too many open.

        One connection carries any number of calls, so each counts as a connection does in HTTP.
        """
        if self._open[address] >= (limit := self._limits.connections_per_address):
            raise errors.TOO_MANY_CONNECTIONS_GRPC(limit=limit)
        self._open.add(address)
        # The stubs ask for a class of their own, where gRPC takes any callable.
        context.add_done_callback(lambda _: self._open.remove(address))  # type: ignore[arg-type]

    def check_unsent(self, address: str | None) -> None:
        """Raise `ProblemError` if too many bytes of replies are unread, by this address or by all.

        A reply that has been handed to gRPC cannot be taken back, so all that can be done is to make no more.
        """
        if self._unsent_bytes[address] * _SHARES_OF_UNSENT >= self._limits.unsent_bytes:
            raise errors.TOO_SLOW_UNREAD_REPLIES()
        if self._all_unsent_bytes >= self._limits.unsent_bytes:
            raise errors.OVERLOADED_UNREAD_REPLIES()

    def count_until_sent(self, address: str | None, size_bytes: int, context: Context) -> None:
        """Count a reply's bytes as unsent until its call ends."""

        def on_done(_: object) -> None:
            self._all_unsent_bytes -= size_bytes
            self._unsent_bytes[address] -= size_bytes
            if not self._unsent_bytes[address]:
                del self._unsent_bytes[address]

        self._all_unsent_bytes += size_bytes
        self._unsent_bytes[address] += size_bytes
        context.add_done_callback(on_done)  # type: ignore[arg-type]

    async def read(self, context: Context) -> bytes:
        """Read a call's request. Raises `ProblemError` if there is none, or it comes too slowly."""
        try:
            async with asyncio.timeout(timeout_s := self._limits.body_s):
                data = await context.read()
        except TimeoutError:
            raise errors.TIMEOUT_GRPC(timeout_s=timeout_s) from None
        if not isinstance(data, bytes):
            raise errors.BAD_REQUEST_EMPTY_CALL()
        return data

    async def write(self, context: Context, data: bytes) -> None:
        """Write a message. Raises `ProblemError` if the client has stopped reading."""
        try:
            async with asyncio.timeout(stall_s := self._limits.stall_s):
                await context.write(data)
        except TimeoutError:
            raise errors.TOO_SLOW_STALLED(stall_s=stall_s) from None
