"""The errors of each operation, as OpenAPI responses. `make generate` collects their codes from the source."""

from pathlib import Path

import msgspec

from landlord.runtime.problems import ProblemError

from ..retrying import STATUSES_TO_RETRY
from .problems import PROBLEM_JSON
from .schemas import Schema

CODES_FILE = Path(__file__).with_name("refusals.json")
REQUEST_ID = {"X-Request-Id": {"$ref": "#/components/headers/RequestId"}}

_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}}
_MEANINGS = {
    400: "The request cannot be read.",
    401: "The credentials are missing or bad.",
    403: "The caller may not do that.",
    404: "There is no such thing.",
    408: "The body came too slowly.",
    409: "That is not allowed as things stand.",
    413: "The request is too large.",
    422: "The request is malformed, or its key has been used for another.",
    429: "The caller has asked for too much.",
    503: "The outcome is unknown. Repeat the request, with the same key.",
}


class Codes(msgspec.Struct):
    common: dict[int, list[str]]
    """Those that are particular to no operation, by status."""
    operations: dict[str, dict[int, list[str]]]


class Refusals:
    def __init__(self, problem: Schema) -> None:
        self._problem = problem
        self._codes = msgspec.json.decode(CODES_FILE.read_bytes(), type=Codes)

    def components(self) -> Schema:
        return {f"Problem{status}": self._response(status, []) for status in _MEANINGS if status in self._codes.common}

    def of(self, rpc: str, *, has_body: bool, has_ids: bool) -> Schema:
        own = self._codes.operations.get(rpc, {})
        beside_the_point = {404: not has_ids, 408: not has_body, 413: not has_body}
        common = {status for status in _MEANINGS if status in self._codes.common and not beside_the_point.get(status)}
        return {
            str(status): self._response(status, own[status]) if status in own else common_refusal(status)
            for status in sorted(common | own.keys())
        }

    def _response(self, status: int, own: list[str]) -> Schema:
        codes = list(dict.fromkeys([*own, *self._codes.common.get(status, [])]))
        meaning = _MEANINGS.get(status, "The request is refused.")
        example = msgspec.to_builtins(ProblemError(status, codes[0], meaning).to_problem())
        return {
            "description": f"{meaning} Its `code` is one of: {', '.join(f'`{code}`' for code in codes)}.",
            "x-codes": codes,
            "headers": REQUEST_ID | (_RETRY_AFTER if status in STATUSES_TO_RETRY else {}),
            "content": {PROBLEM_JSON: {"schema": self._problem, "example": example}},
        }


def common_refusal(status: int) -> Schema:
    return {"$ref": f"#/components/responses/Problem{status}"}
