"""An open-loop gRPC client in bare HTTP/2. A call costs gRPC's own client more than it costs the server to refuse."""

import asyncio
import re
import struct
from itertools import count
from typing import cast

from google.protobuf.message import Message

from landlord.v1.game_service_pb2 import SendCommandRequest

from .http import Address
from .open_loop import DROPPED, REFUSED, SERVED, Bundle

_DATA, _HEADERS, _RESET, _SETTINGS, _PING, _WINDOW_UPDATE = 0, 1, 3, 4, 6, 8
_ACK = _END_STREAM = 1
_END_HEADERS = 4
_HEAD = struct.Struct(">IBI")
"""A frame's header: its length and type, its flags, and its stream."""
_FIRST_WINDOW_BYTES, _WIDE_WINDOW_BYTES = 65_535, 2**30
_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
# With no HPACK dynamic table, the server spells each header out, and a status can be found without decoding the rest.
_NO_HEADER_TABLE = struct.pack(">HI", 1, 0)
_STATUS = re.compile(rb"grpc-status[\x01\x02](\d+)")
_OUTCOMES = {b"0": SERVED, b"8": REFUSED, b"14": REFUSED, b"1": DROPPED}


def _frame(kind: int, flags: int, stream: int, payload: bytes) -> bytes:
    return _HEAD.pack(len(payload) << 8 | kind, flags, stream) + payload


def headers(address: Address, method: str, authorization: bytes | None) -> bytes:
    """Encode the HPACK header block of a call to a `GameService` method."""
    fields = {
        b":method": b"POST",
        b":scheme": b"http",
        b":path": f"/landlord.v1.GameService/{method}".encode(),
        b":authority": address.authority.encode(),
        b"content-type": b"application/grpc",
        b"te": b"trailers",
        b"authorization": authorization,
    }
    return b"".join(b"\0" + _literal(name) + _literal(value) for name, value in fields.items() if value)


def message(request: Message) -> bytes:
    """Encode a message with gRPC's length prefix."""
    return struct.pack(">BI", 0, request.ByteSize()) + request.SerializeToString()


def _literal(text: bytes) -> bytes:
    """Encode a string of under 16 KB as an HPACK literal."""
    if (more := len(text) - 127) < 0:
        return bytes([len(text)]) + text
    return bytes([127, more] if more < 128 else [127, more % 128 + 128, more // 128]) + text


class OpenLoopGrpc(asyncio.Protocol):
    """Makes unary gRPC calls on one connection, limited only by flow control, and counts their outcomes."""

    transport: asyncio.Transport

    def __init__(self, bundle: Bundle, head: bytes) -> None:
        self._bundle = bundle
        self._head = head
        self._streams = count(1, 2)
        self._unanswered: set[int] = set()
        self._window_bytes = _FIRST_WINDOW_BYTES
        self._is_waiting_for_window = False
        self._unread = b""

    @staticmethod
    def request(game_id: str) -> bytes:
        """Encode the flood's command for a game."""
        return message(SendCommandRequest(game_id=game_id, action={"add_time": {"seat_s": 1}}))

    def submit(self, request: bytes) -> None:
        """Start a call, and stay ready while the flow-control window has room for another."""
        self._unanswered.add(stream := next(self._streams))
        self.transport.write(
            _frame(_HEADERS, _END_HEADERS, stream, self._head) + _frame(_DATA, _END_STREAM, stream, request)
        )
        self._window_bytes -= len(request)
        self._is_waiting_for_window = self._window_bytes < len(request)
        if not self._is_waiting_for_window:
            self._bundle.ready.append(self)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Send the preface and settings, and widen the receive window."""
        self.transport = cast(asyncio.Transport, transport)
        wide = _frame(_WINDOW_UPDATE, 0, 0, _WIDE_WINDOW_BYTES.to_bytes(4))
        self.transport.write(_PREFACE + _frame(_SETTINGS, 0, 0, _NO_HEADER_TABLE) + wide)

    def connection_lost(self, error: Exception | None) -> None:
        """Count the calls in flight as dropped."""
        self._bundle.outcomes[DROPPED] += len(self._unanswered)

    def data_received(self, data: bytes) -> None:
        """Handle each complete frame."""
        data, at = self._unread + data, 0
        while len(data) >= (start := at + _HEAD.size):
            length_and_kind, flags, stream = _HEAD.unpack_from(data, at)
            if (end := start + (length_and_kind >> 8)) > len(data):
                break
            self._on_frame(length_and_kind & 0xFF, flags, stream, data[start:end])
            at = end
        self._unread = data[at:]

    def _on_frame(self, kind: int, flags: int, stream: int, payload: bytes) -> None:
        if kind == _HEADERS and flags & _END_STREAM:
            status = _STATUS.search(payload)
            code = status[1] if status else b"none"
            self._end(stream, _OUTCOMES.get(code) or f"gRPC status {code.decode()}")
        elif kind == _RESET:
            self._end(stream, DROPPED)
        elif kind in (_SETTINGS, _PING) and not flags & _ACK:
            self.transport.write(_frame(kind, _ACK, 0, payload if kind == _PING else b""))
        elif kind == _WINDOW_UPDATE and not stream:
            self._window_bytes += int.from_bytes(payload)
            if self._is_waiting_for_window:
                self._is_waiting_for_window = False
                self._bundle.ready.append(self)

    def _end(self, stream: int, outcome: str) -> None:
        if stream in self._unanswered:
            self._unanswered.remove(stream)
            self._bundle.outcomes[outcome] += 1
