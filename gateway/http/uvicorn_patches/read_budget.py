"""Reading only so much from all sockets in one turn of the event loop, and from each in turn when there is more.

A request takes several turns. Uvicorn would parse whatever had come, and under a flood each turn would then take
seconds, in which thousands were refused and those in hand timed out. What is not read yet waits in the kernel.
"""

import asyncio
from collections import deque
from typing import Any

from ..connections import Connections
from .protocol import SocketProtocol

BYTES_PER_TURN = 16_384
"""About a hundred commands."""
_MIN_SHARE_BYTES = 1024


class ReadBudget:
    def __init__(self) -> None:
        self._spent_bytes = 0
        self._waiting: deque[MeteredSocket] = deque()
        self._is_turn_begun = False

    def lets_in(self, size_bytes: int) -> bool:
        """Whether these may be read at once."""
        if self._waiting or self._spent_bytes + size_bytes > BYTES_PER_TURN:
            return False
        self._spent_bytes += size_bytes
        self._begin_turn()
        return True

    def call_in_turn(self, socket: "MeteredSocket") -> None:
        self._waiting.append(socket)
        self._begin_turn()

    def _begin_turn(self) -> None:
        if not self._is_turn_begun:
            self._is_turn_begun = True
            asyncio.get_running_loop().call_soon(self._end_turn)

    def _end_turn(self) -> None:
        self._spent_bytes, self._is_turn_begun = 0, False
        if self._waiting:
            self._begin_turn()
            share_bytes = max(_MIN_SHARE_BYTES, BYTES_PER_TURN // len(self._waiting))
            for _ in range(len(self._waiting)):
                self._spent_bytes += self._waiting.popleft().read_on(share_bytes)
                if self._spent_bytes >= BYTES_PER_TURN:
                    break


class MeteredSocket(SocketProtocol):
    def __init__(self, read_budget: ReadBudget, connections: Connections, **arguments: Any) -> None:
        super().__init__(connections, **arguments)
        self._read_budget = read_budget
        self._unread = bytearray()
        self._awaits_turn = False

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated or (not self._unread and self._read_budget.lets_in(len(data))):
            super().data_received(data)
        else:
            self._unread += data
            self.transport.pause_reading()
            self._go_on()

    def read_on(self, max_bytes: int) -> int:
        self._awaits_turn = False
        if self.transport.is_closing():
            return 0
        data = bytes(self._unread[:max_bytes])
        del self._unread[:max_bytes]
        try:
            super().data_received(data)
        except Exception:
            # As the event loop does with a protocol that raises. Uvicorn's does on some frames after a faulty one.
            self.transport.abort()
        self._go_on()
        return len(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._unread.clear()
        super().connection_lost(exc)

    async def receive(self) -> Any:
        """Uvicorn's would listen to the client again while some of what it has sent is still unread."""
        message = await self.queue.get()
        if self.read_paused and self.queue.empty():
            self.read_paused = False
            self._go_on()
        return message

    def _go_on(self) -> None:
        """Unless the app has yet to take the frames that it has."""
        if self.read_paused or self._awaits_turn or self.transport.is_closing():
            return
        if self._unread:
            self._awaits_turn = True
            self._read_budget.call_in_turn(self)
        else:
            self.transport.resume_reading()
