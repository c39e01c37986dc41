"""Gathering a request's fields from where REST keeps them: the path, the query, the body and a header."""

import asyncio
import re
from typing import Any
from urllib.parse import parse_qsl

from litestar.types import Receive, Scope

from landlord.runtime.problems import ProblemError

from .. import intake
from ..endpoint import Endpoint, Route
from ..limits import BODY_TIMEOUT_S

_INTEGER = re.compile(r"-?[0-9]{1,30}")
_HEADERS_READ = frozenset((b"authorization", b"content-length", b"host", b"idempotency-key", b"last-event-id"))


class Layout:
    """Where each field of an endpoint's request goes on one of its routes."""

    def __init__(self, endpoint: Endpoint, route: Route) -> None:
        fields = endpoint.request_message.DESCRIPTOR.fields
        self._implied = route.implied
        self._unread = endpoint.unread_fields
        self._integers = {field.name for field in fields if field.type == field.TYPE_INT32}
        self.has_body = route.method == "POST"
        self.has_key = "request_id" in endpoint.request.__struct_fields__
        placed = {*route.path_fields, *route.implied, "request_id"}
        rest = [field.name for field in fields if field.name not in placed]
        self.body_fields = rest if self.has_body else []
        self.query_fields = [] if self.has_body else rest

    def from_url(self, scope: Scope, *extra_parameters: str) -> dict[str, Any]:
        given = {**scope["path_params"], **self._implied}
        if query := scope["query_string"]:
            given |= _read_query(query, [*self.query_fields, *extra_parameters])
        return {name: as_integer(text) if name in self._integers else text for name, text in given.items()}

    def from_body(self, body: bytes) -> dict[str, Any]:
        fields = intake.read_json(body) if body else {}
        for name in fields:
            if name == "request_id":
                raise ProblemError(422, "unknown_field", "Over REST, `request_id` is the Idempotency-Key header.")
            if name not in self.body_fields and name not in self._unread:
                raise intake.unknown_name("field", name, self.body_fields)
        return fields


def as_integer(text: str) -> int | str:
    """What is no integer is left as it is, for intake to refuse."""
    return int(text) if _INTEGER.fullmatch(text) else text


def read_headers(scope: Scope) -> dict[bytes, str]:
    """The few that the API reads. One that comes twice is joined as HTTP prescribes, which makes it invalid."""
    headers: dict[bytes, str] = {}
    for name, value in scope["headers"]:
        if name in _HEADERS_READ:
            text = value.decode("latin-1").strip()
            headers[name] = f"{headers[name]}, {text}" if name in headers else text
    return headers


async def read_body(receive: Receive, headers: dict[bytes, str]) -> bytes:
    intake.check_size(int(headers.get(b"content-length", 0)))
    body = b""
    try:
        async with asyncio.timeout(BODY_TIMEOUT_S):
            while (message := await receive())["type"] == "http.request":
                body += message["body"]
                intake.check_size(len(body))
                if not message["more_body"]:
                    return body
    except TimeoutError:
        raise ProblemError(408, "timeout", f"The body did not arrive within {BODY_TIMEOUT_S} seconds.") from None
    raise ProblemError(400, "bad_request", "The connection closed in the middle of the body.")


def _read_query(query: bytes, known: list[str]) -> dict[str, str]:
    parameters: dict[str, str] = {}
    for name, value in parse_qsl(query.decode("latin-1"), keep_blank_values=True):
        if name not in known:
            raise intake.unknown_name("parameter", name, known)
        if name in parameters:
            raise ProblemError(422, "malformed", f"The parameter `{name}` is given twice.")
        parameters[name] = value
    return parameters
