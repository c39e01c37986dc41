"""One client's frames, and the reply to each."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from landlord.runtime.problems import ProblemError

from ... import intake
from ...callers import Caller
from ...desk import Desk
from ...limits import MAX_UNANSWERED_PER_SOCKET
from ...table import SEND_COMMAND, WATCH_GAME
from ...visits import Visit
from . import frames
from .lanes import Lanes
from .line import Line
from .subscriptions import Subscriptions

_OPERATIONS = {"auth": "Auth", "subscribe": WATCH_GAME.name, "unsubscribe": "Unsubscribe", "command": SEND_COMMAND.name}


class _Request(NamedTuple):
    fields: dict[str, Any]
    request_id: str | None
    game_id: str | None
    authorization: str | None
    """As it was when the frame came, whatever `auth` follows before its turn."""
    visit: Visit


class Conversation:
    def __init__(self, desk: Desk, line: Line, authorization: str | None) -> None:
        self._desk = desk
        self._line = line
        self._authorization = authorization
        self._lanes = Lanes()
        self._subscriptions = Subscriptions(line)
        self._handlers = {"subscribe": self._subscribe, "unsubscribe": self._unsubscribe, "command": self._command}

    async def hold(self) -> None:
        try:
            async for data in self._line.frames():
                await self._take(data)
            # A client may send its last move and hang up.
            await self._lanes.finish()
        finally:
            self._subscriptions.drop_all()

    async def _take(self, data: bytes) -> None:
        request = _Request({}, None, None, None, Visit("socket"))
        try:
            fields = intake.read_json(data)
            request_id, game_id = _text(fields.get("request_id")), _text(fields.get("game_id"))
            request = _Request(fields, request_id, game_id, self._authorization, request.visit)
            kind = _take_type(fields)
            request.visit.operation = _OPERATIONS[kind]
            if len(self._lanes) >= MAX_UNANSWERED_PER_SOCKET and kind != "auth":
                detail = f"One socket may have up to {MAX_UNANSWERED_PER_SOCKET} frames waiting for their replies."
                raise ProblemError(429, "too_many_requests", detail)
        except ProblemError as problem:
            await self._refuse(request, problem)
            request.visit.close()
            return
        if kind == "auth":
            await self._answer(self._auth, request)
        else:
            self._lanes.add(game_id, partial(self._answer, self._handlers[kind], request))

    async def _answer(self, handler: Callable[[_Request], Awaitable[None]], request: _Request) -> None:
        try:
            await handler(request)
            request.visit.status = 200
        except Exception as error:
            await self._refuse(request, error)
        finally:
            request.visit.close()

    async def _refuse(self, request: _Request, error: Exception) -> None:
        problem = request.visit.fail(error).to_problem()
        await self._line.send(frames.Refused(request_id=request.request_id, game_id=request.game_id, problem=problem))

    async def _auth(self, request: _Request) -> None:
        # Kept even if it is bad: the frames that follow are then refused, and not taken for a watcher's.
        self._authorization = f"Bearer {request.fields.get('token')}"
        intake.read_request(_less_request_id(request), frames.Auth)
        credential = self._desk.doorkeeper.identify(self._authorization)
        assert credential is not None
        player = request.visit.player = credential.player
        await self._line.send(frames.Authenticated(request_id=request.request_id, game_id=None, player=player))

    async def _subscribe(self, request: _Request) -> None:
        stream = await WATCH_GAME.call(self._desk, _less_request_id(request), self._caller(request), request.visit)
        self._subscriptions.add(stream)
        await self._line.send(frames.Subscribed(request_id=request.request_id, game_id=request.game_id))
        self._subscriptions.start(stream.game_id)

    async def _unsubscribe(self, request: _Request) -> None:
        self._subscriptions.drop(intake.read_request(_less_request_id(request), frames.Unsubscribe).game_id)
        await self._line.send(frames.Unsubscribed(request_id=request.request_id, game_id=request.game_id))

    async def _command(self, request: _Request) -> None:
        result = await SEND_COMMAND.call(self._desk, request.fields, self._caller(request), request.visit)
        await self._line.send(frames.Result(request_id=request.request_id, game_id=request.game_id, result=result))

    def _caller(self, request: _Request) -> Caller:
        return Caller(self._desk.doorkeeper.identify(request.authorization))


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def _take_type(fields: dict[str, Any]) -> str:
    kind = fields.pop("type", None)
    if not isinstance(kind, str):
        raise ProblemError(422, "malformed", f"A frame needs a `type`, which is one of: {', '.join(_OPERATIONS)}.")
    if kind not in _OPERATIONS:
        raise intake.unknown_name("frame", kind, _OPERATIONS)
    return kind


def _less_request_id(request: _Request) -> dict[str, Any]:
    """Outside a command it is no key, only a label for the reply, but it has the same form."""
    intake.check_key(request.fields.pop("request_id", None), has_token=True)
    return request.fields
