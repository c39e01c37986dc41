"""From what a client sent to a checked request, or to a problem that says what is wrong with it."""

from .idempotency_key import check_key
from .json_body import check_size, max_bytes, read_json
from .requests import read_request
from .suggestions import unknown_name

__all__ = ["check_key", "check_size", "max_bytes", "read_json", "read_request", "unknown_name"]
