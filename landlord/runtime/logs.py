"""Structured logging: JSON lines on stderr, each with the id of the request that it belongs to."""

import logging
import random
import sys
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import partial
from typing import Literal

import msgspec
import structlog
from structlog.typing import EventDict, FilteringBoundLogger

log: FilteringBoundLogger = structlog.get_logger()

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
"""Set where a request enters the system. The bus carries it to every service that takes part."""

_LEVELS = {"debug": logging.DEBUG, "info": logging.INFO}

_encode = msgspec.json.Encoder(enc_hook=str).encode


def new_request_id() -> str:
    """Make a random id for a request. It is no secret, so it is not worth a system call."""
    return f"{random.getrandbits(64):016x}"


def configure(service: str, replica: str, level: int) -> None:
    """Set up logging for this process, including what libraries log through `logging`."""
    structlog.configure(
        processors=[partial(_render, {"service": service, "replica": replica})],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )
    # Below warnings, libraries log URLs and frames, which may hold tickets and tokens.
    logging.basicConfig(handlers=[_LibraryLogs()], level=max(level, logging.WARNING), force=True)


def log_request(event: str, took_s: float, fields: EventDict, level: Literal["debug", "info"] = "info") -> None:
    """Write the access log's line for a request or a call."""
    log.log(_LEVELS[level], event, **fields, took_ms=int(took_s * 100_000) / 100)


def _render(origin: dict[str, str], logger: object, method: str, fields: EventDict) -> bytes:
    if "exc_info" in fields:
        fields = structlog.processors.format_exc_info(logger, method, fields)
    line = {"at": datetime.now(UTC), "level": method, **origin, **fields}
    if current := request_id.get():
        line["request_id"] = current
    try:
        return _encode(line)
    except UnicodeEncodeError:
        # A client can send half a surrogate pair, and logging it must not fail the request.
        return _encode({name: str(value).encode(errors="replace").decode() for name, value in line.items()})


class _LibraryLogs(logging.Handler):
    """Forwards the records of the standard `logging` module, so that they have the same form as our own."""

    def emit(self, record: logging.LogRecord) -> None:
        write = log.error if record.levelno >= logging.ERROR else log.warning
        write(record.getMessage(), logger=record.name, exc_info=record.exc_info)
