"""Reading the JSON of a body or of a socket's frame."""

import re
from typing import Any

import msgspec

from landlord import v1
from landlord.runtime.problems import ProblemError

from ..limits import MAX_REQUEST_BYTES, MAX_ROSTER_REQUEST_BYTES

_decode = msgspec.json.Decoder().decode
# Near the end of a document, msgspec reports this as input that was cut short.
_LONE_SURROGATE = re.compile(rb"\\ud[89ab]..(?!\\u)", re.IGNORECASE)


def max_bytes(request: type[msgspec.Struct]) -> int:
    holds_a_roster = request in (v1.ImportTournamentRosterRequest, v1.AddTournamentEntrantsRequest)
    return MAX_ROSTER_REQUEST_BYTES if holds_a_roster else MAX_REQUEST_BYTES


def check_size(size_bytes: int, limit_bytes: int = MAX_REQUEST_BYTES) -> None:
    if size_bytes > limit_bytes:
        raise ProblemError(413, "too_large", f"A request may take up to {limit_bytes} bytes.")


def read_json(data: bytes, limit_bytes: int = MAX_REQUEST_BYTES) -> dict[str, Any]:
    """msgspec refuses half a surrogate pair, so every string that comes out of here can be encoded again."""
    check_size(len(data), limit_bytes)
    try:
        document = _decode(data)
    except UnicodeDecodeError:
        raise _bad_json("it is not valid UTF-8") from None
    except msgspec.DecodeError as error:
        cause = "a string holds half a surrogate pair" if _LONE_SURROGATE.search(data) else str(error)
        raise _bad_json(cause.removeprefix("JSON is malformed: ")) from None
    except RecursionError:
        raise _bad_json("it is nested too deeply") from None
    if not isinstance(document, dict):
        raise ProblemError(422, "malformed", "The request must be a JSON object.")
    return document


def _bad_json(cause: str) -> ProblemError:
    return ProblemError(400, "bad_json", f"The request cannot be read as JSON: {cause}.")
