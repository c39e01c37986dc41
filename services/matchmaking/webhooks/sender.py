"""The HTTP client that makes one attempt at a delivery, bounded in time and in what it reads."""

import asyncio
import socket
import time
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

import httpx

from landlord import v1
from landlord.errors import ProblemError
from landlord.runtime.clock import clock

from .signing import signed_headers
from .ssrf import Address, SsrfGuard

TIMEOUT_S = 15.0
_CONNECT_S = 5.0
_REPLY_S = 1.0
_REPLY_BYTES = 500
_HEADERS = {"content-type": "application/json", "user-agent": "Landlord-Webhooks", "connection": "close"}


class OutgoingDelivery(NamedTuple):
    """A body to post, with its URL and the secrets that sign it."""

    id: str
    url: str
    body: str
    secrets: list[str]


class Outcome(NamedTuple):
    """An attempt's log entry, and the receiver's `Retry-After`."""

    attempt: v1.WebhookAttempt
    retry_after_s: int = 0


class Sender:
    """Posts deliveries, to addresses that the SSRF guard has passed."""

    def __init__(self, guard: SsrfGuard, timeout_s: float = TIMEOUT_S) -> None:
        self._guard = guard
        self._timeout_s = timeout_s

    async def post(self, delivery: OutgoingDelivery) -> Outcome:
        """Make one attempt. A failure is reported in the outcome, not raised."""
        attempt, started_s, retry_after_s = v1.WebhookAttempt(at=clock.now(), duration_ms=0), time.monotonic(), 0
        try:
            async with asyncio.timeout(self._timeout_s):
                response = await self._send(delivery, attempt.at)
        except ProblemError as refusal:
            attempt.error = refusal.detail
        except TimeoutError:
            attempt.error = f"No answer came within {self._timeout_s:g} seconds."
        except socket.gaierror:
            attempt.error = "The host's name could not be looked up."
        except (httpx.HTTPError, OSError) as error:
            attempt.error = f"The request failed: {str(error)[:200] or type(error).__name__}"
        else:
            attempt.status, attempt.error = response.status_code, _fault(response)
            attempt.reply = await _start_of_reply(response)
            retry_after_s = _retry_after_s(response)
        attempt.duration_ms = round(1000 * (time.monotonic() - started_s))
        return Outcome(attempt, retry_after_s)

    @cached_property
    def _transport(self) -> httpx.AsyncHTTPTransport:
        """A bare transport follows no redirect, keeps no cookie and takes no proxy from the environment.

        No connection is kept: the pool goes by address, and would use one host's certificate check for another.
        """
        return httpx.AsyncHTTPTransport(limits=httpx.Limits(max_connections=None, max_keepalive_connections=0))

    async def _send(self, delivery: OutgoingDelivery, at: datetime) -> httpx.Response:
        url = self._guard.check_url(delivery.url)
        headers = {
            "host": url.netloc.decode(),
            **_HEADERS,
            **signed_headers(delivery.id, delivery.body, at, delivery.secrets),
        }
        *others, last = await self._guard.addresses(url)
        for address in others:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await self._send_to(address, url, headers, delivery.body)
        return await self._send_to(last, url, headers, delivery.body)

    async def _send_to(self, address: Address, url: httpx.URL, headers: dict[str, str], body: str) -> httpx.Response:
        extensions = {"sni_hostname": url.raw_host.decode(), "timeout": {"connect": _CONNECT_S}}
        pinned = url.copy_with(host=str(address))
        request = httpx.Request("POST", pinned, headers=headers, content=body, extensions=extensions)
        return await self._transport.handle_async_request(request)


def _fault(response: httpx.Response) -> str | None:
    if response.is_redirect:
        return f"The receiver answered {response.status_code}, and redirects are not followed."
    return None if response.is_success else f"The receiver answered {response.status_code}."


async def _start_of_reply(response: httpx.Response) -> str:
    """Only for the log, as the status has settled the attempt. It is read raw, so nothing is ever unpacked."""
    reply = b""
    try:
        with suppress(TimeoutError, httpx.HTTPError, OSError):
            async with asyncio.timeout(_REPLY_S):
                async for chunk in response.aiter_raw():
                    if len(reply := reply + chunk) >= _REPLY_BYTES:
                        break
    finally:
        await response.aclose()
    return reply[:_REPLY_BYTES].decode(errors="replace")


def _retry_after_s(response: httpx.Response) -> int:
    seconds = response.headers.get("retry-after", "")
    return int(seconds[:9]) if seconds.isdecimal() else 0
