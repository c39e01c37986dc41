"""JSON lines on stderr, each with the id of the request that it belongs to."""

import logging
import random
import sys
from contextvars import ContextVar
from datetime import UTC, datetime

import msgspec
import structlog
from structlog.typing import EventDict, FilteringBoundLogger

log: FilteringBoundLogger = structlog.get_logger()

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
"""Set where a request enters the system. The bus carries it to every service that takes part."""


def new_request_id() -> str:
    # It guards nothing, so it is not worth a system call.
    return f"{random.getrandbits(64):016x}"


def configure(service: str, replica: str, level: int) -> None:
    encode = msgspec.json.Encoder(enc_hook=str).encode

    # One processor rather than structlog's chain of five, since every move writes a line in each service.
    def render(logger: object, method: str, fields: EventDict) -> bytes:
        if "exc_info" in fields:
            fields = structlog.processors.format_exc_info(logger, method, fields)
        line = {"at": datetime.now(UTC), "level": method, "service": service, "replica": replica, **fields}
        if current := request_id.get():
            line["request_id"] = current
        try:
            return encode(line)
        except UnicodeEncodeError:
            # A client can send half a surrogate pair, and logging it must not fail the request.
            return encode({name: str(value).encode(errors="replace").decode() for name, value in line.items()})

    structlog.configure(
        processors=[render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )
    # Below warnings, libraries log URLs and frames, which may hold tickets and tokens.
    logging.basicConfig(handlers=[_LibraryLogs()], level=max(level, logging.WARNING), force=True)


class _LibraryLogs(logging.Handler):
    """Gives what libraries write through `logging` the same form as our own lines."""

    def emit(self, record: logging.LogRecord) -> None:
        write = log.error if record.levelno >= logging.ERROR else log.warning
        write(record.getMessage(), logger=record.name, exc_info=record.exc_info)
