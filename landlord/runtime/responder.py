"""Answering calls. Whatever a handler does, its caller gets a reply or a problem."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Generic

import msgspec
import nats.errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from prometheus_client import Counter, Histogram

from . import logs
from .bus import Bus
from .calls import Answer, Call, Operation, Reply, Request, encode
from .limits import Limits
from .logs import log
from .metrics import LATENCY_BUCKETS_S
from .problems import ProblemError, explain
from .tally import Tally

Handler = Callable[[Call[Request]], Awaitable[Reply]]

_DURATION = Histogram("landlord_call_seconds", "Time to handle a call.", ["operation"], buckets=LATENCY_BUCKETS_S)
_PROBLEMS = Counter("landlord_call_problems_total", "Calls answered with a problem.", ["operation", "status"])
_EXPIRED = Counter("landlord_calls_expired_total", "Calls dropped because their caller had stopped waiting.")
_SHED = Counter("landlord_calls_shed_total", "Calls refused unread, because the replica had too many in hand.")


class _Route(Generic[Request, Reply]):
    def __init__(self, operation: Operation[Request, Reply], handler: Handler[Request, Reply]) -> None:
        self.operation = operation
        self.handler = handler
        self.duration = _DURATION.labels(operation.name)


class Responder:
    def __init__(self, bus: Bus, limits: Limits) -> None:
        self._bus = bus
        self._limits = limits
        self._waiting = Tally()
        self._routes: dict[str, _Route[Any, Any]] = {}
        self._subscription: Subscription | None = None
        self._in_flight: set[asyncio.Task[None]] = set()

    def add(self, operation: Operation[Request, Reply], handler: Handler[Request, Reply]) -> None:
        assert operation.service == self._bus.service, f"{operation.name} belongs to {operation.service}"
        self._routes[operation.name] = _Route(operation, handler)

    async def start(self) -> None:
        subject = f"calls.{self._bus.service}.{self._bus.replica}.*"
        self._subscription = await self._bus.link.subscribe(subject, self._on_call)

    async def stop(self, grace_s: float) -> None:
        """Take no more calls, and finish those that have arrived."""
        with suppress(TimeoutError, nats.errors.Error):
            async with asyncio.timeout(grace_s):
                if self._subscription and self._bus.link.connected:
                    await self._subscription.drain()  # type: ignore[no-untyped-call]
                if self._in_flight:
                    await asyncio.wait(self._in_flight)
        for task in self._in_flight:
            task.cancel()

    async def _on_call(self, message: Msg) -> None:
        if len(self._in_flight) >= self._limits.calls_in_hand:
            _SHED.inc()
            detail = f"The {self._bus.service} service has too many requests in hand. Try again shortly."
            await self._bus.link.reply(message, _refuse(ProblemError(503, "overloaded", detail)))
            return
        # nats-py runs one subscription's callbacks one at a time.
        task = asyncio.create_task(self._respond(message))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _respond(self, message: Msg) -> None:
        name = message.subject.rpartition(".")[2]
        try:
            route, call = self._read(name, message.data)
        except ProblemError as problem:
            log.warning("unreadable call", operation=name, detail=problem.detail)
            await self._bus.link.reply(message, _refuse(problem))
            return
        logs.request_id.set(call.request_id)
        if call.expired:
            _EXPIRED.inc()
            log.warning("dropped an expired call", operation=name, late_s=round(time.time() - call.expires_at_s, 3))
            return
        await self._bus.link.reply(message, await self._handle(route, call))

    def _read(self, name: str, data: bytes) -> tuple[_Route[Any, Any], Call[Any]]:
        if (route := self._routes.get(name)) is None:
            # In a rolling upgrade, a newer caller can reach an older replica.
            raise ProblemError(503, "unavailable", f"This replica of {self._bus.service} cannot {name} yet.")
        try:
            return route, route.operation.call_decoder.decode(data)
        except msgspec.DecodeError as error:
            raise ProblemError(422, "malformed", f"The request is malformed: {error}.") from None

    async def _handle(self, route: _Route[Request, Reply], call: Call[Request]) -> bytes:
        name = route.operation.name
        started_s = time.perf_counter()
        try:
            answer = encode(Answer(await self._run(route, call)))
            self._check_size(name, answer)
            status, code = 200, None
        except Exception as error:
            problem = explain(error)
            answer, status, code = _refuse(problem), problem.status, problem.code
            _PROBLEMS.labels(name, status).inc()
        took_s = time.perf_counter() - started_s
        route.duration.observe(took_s)
        game_id = getattr(call.body, "game_id", None)
        log.info("handled", operation=name, game=game_id, status=status, code=code, took_ms=round(took_s * 1000, 2))
        return answer

    async def _run(self, route: _Route[Request, Reply], call: Call[Request]) -> Reply:
        """A game takes its commands one at a time, so whoever sends many keeps the other players waiting."""
        if not route.operation.keyed or (game_id := getattr(call.body, "game_id", None)) is None:
            return await route.handler(call)
        if self._waiting[sender := (game_id, call.player)] >= (most := self._limits.commands_waiting):
            raise ProblemError(429, "too_many_requests", f"One player may have {most} commands waiting for one game.")
        self._waiting.add(sender)
        try:
            return await route.handler(call)
        finally:
            self._waiting.remove(sender)

    def _check_size(self, name: str, answer: bytes) -> None:
        if len(answer) > (limit := self._bus.link.max_message_bytes):
            detail = f"The reply to {name} takes {len(answer)} bytes, and the limit is {limit}. Ask for a smaller page."
            raise ProblemError(500, "reply_too_large", detail)


def _refuse(problem: ProblemError) -> bytes:
    return encode(Answer(None, problem.to_problem(), problem.retry_after_s))
