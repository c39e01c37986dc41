"""From what a client sent to a checked request, or to a problem that says what is wrong with it."""

from .documents import check_size, max_bytes, read_json
from .keys import check_key
from .names import unknown_name
from .requests import read_request

__all__ = ["check_key", "check_size", "max_bytes", "read_json", "read_request", "unknown_name"]
