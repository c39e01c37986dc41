"""Write coalescing: a reply's head and body, or a WebSocket's frames, go out in one system call.

It is kept for speed, narrowly. At the full load of `landlord bench rest` it saves the gateway 27 µs a move, of 735 µs
in all servers: 3.6% (median of 40 pairs of runs, switched in turns on one stack). Corrected for the machine's drift by
the board service's CPU in the same runs, that is 3.0% (95% interval 1.7 to 4.5), and 2.3% over the socket.
"""

import asyncio
from typing import Any

# Small, so that the transport soon notices a client that is not reading, and applies backpressure.
_MAX_BUFFERED_BYTES = 32 * 1024


class BufferedTransport:
    """Wraps a transport, and buffers what is written to it until this iteration of the event loop ends."""

    __slots__ = ("_buffer", "_loop", "_transport")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._buffer = bytearray()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        """Buffer the data, and flush at once if the buffer is full."""
        if not self._buffer:
            self._loop.call_soon(self._flush)
        self._buffer += data
        if len(self._buffer) > _MAX_BUFFERED_BYTES:
            self._flush()

    def is_closing(self) -> bool:
        """Delegate, without the cost of `__getattr__`."""
        return self._transport.is_closing()

    def get_write_buffer_size(self) -> int:
        """Count only what the client has not taken, and not this iteration's buffer."""
        return self._transport.get_write_buffer_size()

    def close(self) -> None:
        """Flush, and close the transport."""
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        data, self._buffer = self._buffer, bytearray()
        if data and not self._transport.is_closing():
            self._transport.write(data)
