"""Ends streams when their credentials expire or are revoked."""

import asyncio
import math
from collections.abc import Callable, Iterator
from typing import Protocol

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.clock import clock
from landlord.runtime.tokens import expiry_s
from landlord.v1.bus import Credential

from ..auth.authentication import Caller


class Watched(Protocol):
    """A stream of updates, or of commands."""

    caller: Caller

    def cut_short(self, problem: ProblemError) -> None:
        """End the stream with a problem."""


class Watchdog:
    """Tracks the credentials of open streams, with a timer for each that expires."""

    def __init__(self) -> None:
        self._timers: dict[Watched, asyncio.TimerHandle | None] = {}

    def add(self, stream: Watched) -> None:
        """Watch a stream until it is removed. Add it again if its caller changes."""
        self.remove(stream)
        life_s = expiry_s(stream.caller.credential) - clock.now_s()
        call_later = asyncio.get_running_loop().call_later
        self._timers[stream] = (
            None if life_s == math.inf else call_later(life_s, stream.cut_short, errors.TOKEN_EXPIRED())
        )

    def remove(self, stream: Watched) -> None:
        """Stop watching a stream."""
        if timer := self._timers.pop(stream, None):
            timer.cancel()

    def credentials(self) -> Iterator[Credential]:
        """Return the credentials of the watched streams."""
        return (stream.caller.credential for stream in self._timers if stream.caller.credential)

    def end_revoked(self, is_revoked: Callable[[Credential], bool]) -> None:
        """End the streams whose credentials are revoked."""
        for stream in self._timers:
            if stream.caller.credential and is_revoked(stream.caller.credential):
                stream.cut_short(errors.BAD_TOKEN_REVOKED())
