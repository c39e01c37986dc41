"""Request validation, which turns what a client sent into a checked request or a problem that says what is wrong.

Litestar's validation is not used, because gRPC calls and WebSocket frames must get the same checks and the same errors.
"""

from .idempotency_key import check_key
from .json_body import check_size, max_bytes, read_json
from .requests import read_request
from .suggestions import unknown_name

__all__ = ["check_key", "check_size", "max_bytes", "read_json", "read_request", "unknown_name"]
