"""The WebSocket client. It parses frames itself, to avoid the queues and tasks of a full client library."""

import asyncio
import base64
import secrets
from typing import Self

import httptools
import msgspec
from websockets.frames import Frame, Opcode

from .http import Address, HttpConnection
from .messages import Action, Command, GameState, Problem, RefusedError, Replies

_FINAL = 0x80
_LENGTH_BYTES = {126: 2, 127: 8}


class _Command(msgspec.Struct, tag="command", gc=False):
    game_id: str
    request_id: str
    seat: int
    action: Action


class _Reply(msgspec.Struct, gc=False):
    game_id: str | None = None
    result: GameState | None = None
    problem: Problem | None = None


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(_Reply).decode


class Socket(HttpConnection):
    """Sends commands over one WebSocket, batching the writes of each event-loop iteration."""

    def __init__(self) -> None:
        super().__init__()
        self._replies: Replies[_Reply] = Replies()
        self._is_upgraded = False
        self._unread = b""
        self._message = b""
        self._unsent: list[bytes] = []

    @classmethod
    async def open(cls, address: Address, token: str | None = None, lang: str | None = None) -> Self:
        """Connect and upgrade. Raises `RefusedError`."""
        key = base64.b64encode(secrets.token_bytes(16)).decode()
        headers = (
            f"connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: {key}\r\n"
        )
        socket = await address.connect(cls)
        await socket.ask(address.head("GET", f"/v1/socket?lang={lang}" if lang else "/v1/socket", token, headers))
        return socket

    async def send(self, game_id: str, key: str, command: Command) -> GameState:
        """Send a command and wait for its result. Raises `RefusedError`."""
        reply = await self._ask(_Command(game_id, key, command.seat, command.action))
        if reply.problem:
            raise RefusedError(reply.problem)
        assert reply.result is not None
        return reply.result

    async def echo(self, label: str) -> None:
        """Make a round trip to the echo server."""
        await self._ask(_Command(label, label, 0, Action("roll")))

    async def close(self) -> None:
        """Abort the connection."""
        self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        """Fail the commands in flight."""
        super().connection_lost(error)
        self._replies.fail(ConnectionError("The server has closed the socket."))

    def data_received(self, data: bytes) -> None:
        """Parse the handshake's response, and frames after that."""
        if self._is_upgraded:
            self._read_frames(self._unread + data)
            return
        try:
            super().data_received(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._is_upgraded = True
            self._read_frames(data[upgrade.args[0] :])

    def _ask(self, command: _Command) -> asyncio.Future[_Reply]:
        reply = self._replies.expect(command.game_id)
        self._write(Opcode.TEXT, _encode(command))
        return reply

    def _write(self, opcode: Opcode, payload: bytes) -> None:
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent.append(Frame(opcode, payload).serialize(mask=True))

    def _flush(self) -> None:
        if not self.transport.is_closing():
            self.transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def _read_frames(self, data: bytes) -> None:
        at = 0
        while len(data) >= at + 2:
            start = at + 2 + _LENGTH_BYTES.get(data[at + 1], 0)
            end = start + (int.from_bytes(data[at + 2 : start]) or data[at + 1])
            if end > len(data):
                break
            self._on_frame(data[at], data[start:end])
            at = end
        self._unread = data[at:]

    def _on_frame(self, head: int, payload: bytes) -> None:
        opcode = head & 0x0F
        if opcode == Opcode.PING:
            self._write(Opcode.PONG, payload)
        elif opcode <= Opcode.BINARY:
            self._message += payload
            if head & _FINAL:
                message, self._message = self._message, b""
                self._on_message(message)

    def _on_message(self, message: bytes) -> None:
        reply = _decode(message)
        self._replies.resolve(reply.game_id or "", reply)
