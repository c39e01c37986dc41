"""Connections to a real server that misbehave, and a bot and a game to use on them."""

import asyncio

import httpx

from landlord import v1
from landlord.client import Bot

TWO_SEATS = [v1.SeatRequest(name="Ada"), v1.SeatRequest(name="Bob")]

_LIKED = (v1.Buy, v1.Roll, v1.Decline, v1.Pass, v1.Choose, v1.EndTurn, v1.DeclareBankruptcy, v1.Mortgage, v1.Sell)


class Plain(Bot):
    def act(self, game, seat):
        if any(wait.seat == seat for wait in game.waiting):
            return next(move.action for kind in _LIKED for move in game.legal if isinstance(move.action, kind))
        return None


def problem(status, code, **headers):
    body = {"type": "about:blank", "title": "", "status": status, "code": code, "detail": "It is so."}
    return httpx.Response(status, json=body, headers={name.replace("_", "-"): text for name, text in headers.items()})


class Line(httpx.AsyncHTTPTransport):
    """Records what is sent. While `expired`, it refuses tokens as the server would after a quarter of an hour."""

    def __init__(self):
        super().__init__()
        self.sent = []
        self.expired = False

    async def handle_async_request(self, request):
        self.sent.append(request)
        if self.expired and "authorization" in request.headers:
            await asyncio.sleep(0)
            return problem(401, "token_expired")
        self.expired &= not request.url.path.endswith("/refresh")
        return await super().handle_async_request(request)

    def to(self, ending):
        return [request for request in self.sent if request.url.path.endswith(ending)]


class Forgetful(Line):
    """Delivers every write, and loses the first reply to each."""

    async def handle_async_request(self, request):
        key = request.headers.get("idempotency-key")
        is_first = key and all(sent.headers.get("idempotency-key") != key for sent in self.sent)
        response = await super().handle_async_request(request)
        if is_first and response.is_success:
            await response.aclose()
            raise httpx.ReadError("lost")
        return response


class Frayed(Line):
    """Breaks each stream in the middle of its second event."""

    async def handle_async_request(self, request):
        response = await super().handle_async_request(request)
        if request.url.path.endswith("/stream"):
            response.stream = _Cut(response.stream)
        return response


class _Cut(httpx.AsyncByteStream):
    def __init__(self, whole):
        self._whole = whole

    async def __aiter__(self):
        seen = b""
        async for chunk in self._whole:
            first_end = (seen + chunk).find(b"\n\n")
            if first_end >= 0 and len(seen + chunk) > first_end + 30:
                yield chunk[: first_end + 30 - len(seen)]
                raise httpx.ReadError("cut")
            seen += chunk
            yield chunk

    async def aclose(self):
        await self._whole.aclose()
