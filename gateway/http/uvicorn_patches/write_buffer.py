"""Writing a reply's head and body together, and a socket's frames. A system call for each would be the largest cost."""

import asyncio
from typing import Any

# So that the transport soon sees a client that is not reading, and says to wait.
_MAX_HELD_BYTES = 32 * 1024


class BufferedTransport:
    """Stands for a transport, and holds what is written to it until this turn of the event loop ends."""

    __slots__ = ("_held", "_loop", "_transport")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._held = bytearray()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._held:
            self._loop.call_soon(self._release)
        self._held += data
        if len(self._held) > _MAX_HELD_BYTES:
            self._release()

    def is_closing(self) -> bool:
        return self._transport.is_closing()

    def get_write_buffer_size(self) -> int:
        return self._transport.get_write_buffer_size()

    def close(self) -> None:
        self._release()
        self._transport.close()

    def _release(self) -> None:
        held, self._held = self._held, bytearray()
        if held and not self._transport.is_closing():
            self._transport.write(held)
