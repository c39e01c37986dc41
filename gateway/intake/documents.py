"""Reading the JSON of a body or of a socket's frame."""

import re
from typing import Any

import msgspec

from landlord.runtime.problems import ProblemError

from ..limits import MAX_REQUEST_BYTES

_decode = msgspec.json.Decoder().decode
# Near the end of a document, msgspec reports this as input that was cut short.
_LONE_SURROGATE = re.compile(rb"\\ud[89ab]..(?!\\u)", re.IGNORECASE)


def check_size(size_bytes: int) -> None:
    if size_bytes > MAX_REQUEST_BYTES:
        raise ProblemError(413, "too_large", f"A request may take up to {MAX_REQUEST_BYTES} bytes.")


def read_json(data: bytes) -> dict[str, Any]:
    """msgspec refuses half a surrogate pair, so every string that comes out of here can be encoded again."""
    check_size(len(data))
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
