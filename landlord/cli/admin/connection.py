"""The admin RPC client. It calls services over the bus, but does not register as a replica."""

import asyncio
import logging
import os
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Concatenate, NoReturn, ParamSpec, Protocol

import msgspec
import structlog

from landlord import errors
from landlord.errors import ProblemError
from landlord.localstack.data_directory import DataDirectory, default_location
from landlord.runtime.bus.client import Bus
from landlord.runtime.bus.connection import NatsConnection
from landlord.runtime.ids import new_id
from landlord.runtime.settings import Settings, SettingsError

from ..options import INTERRUPTED
from ..printing import printable
from .options import Options

CONNECT_S = 5.0

_Arguments = ParamSpec("_Arguments")


class Report(Protocol):
    """The result of an admin command. Its fields are what `--json` prints."""

    def show(self) -> None:
        """Print the report as text."""


def run(
    options: Options,
    work: Callable[Concatenate[Bus, _Arguments], Awaitable[Report]],
    *arguments: _Arguments.args,
    **named: _Arguments.kwargs,
) -> None:
    """Connect to the bus, run `work`, and print its report. Exits with 1 if it fails or the report's `ok` is false."""
    # The bus logs each attempt that fails, and the one error that matters is printed below.
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
    try:
        report = asyncio.run(_with_bus(_bus_settings(options.data), lambda bus: work(bus, *arguments, **named)))
    except SettingsError as error:
        _fail(options, "bad_setting", str(error))
    except ProblemError as problem:
        _fail(options, problem.code, problem.detail)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    if options.json:
        print(msgspec.json.encode(report).decode())
    else:
        report.show()
    if not getattr(report, "ok", True):
        sys.exit(1)


def _bus_settings(data: Path | None) -> Settings:
    if data is None and os.environ.get("LANDLORD_NATS_URL"):
        return Settings()
    path = (data or default_location()).expanduser()
    try:
        found = DataDirectory(path).running_bus()
    except OSError as error:
        raise SettingsError(
            f"Cannot read {path}: {error.strerror}. Run this as the user who runs the server."
        ) from None
    if found is None:
        detail = f"No `landlord up` is running on {path}. Name another with --data, or set LANDLORD_NATS_URL."
        raise errors.UNAVAILABLE_TO_ADMIN(cause=detail)
    return Settings(found)


async def _with_bus(settings: Settings, work: Callable[[Bus], Awaitable[Report]]) -> Report:
    bus = Bus(NatsConnection(settings.namespace), "admin", replica=new_id(random_bytes=6))
    connecting = asyncio.create_task(bus.connection.connect(settings.nats, f"admin {bus.replica}"))
    await asyncio.wait([connecting], timeout=CONNECT_S)
    if connecting.done() and isinstance(error := connecting.exception(), SettingsError):
        raise error
    if not connecting.done() or connecting.exception():
        # More than once, since nats-py swallows a cancellation that comes between two attempts.
        while connecting.cancel():
            await asyncio.wait([connecting], timeout=0.01)
        raise errors.UNAVAILABLE_NATS()
    try:
        await bus.registry.listen()
        return await work(bus)
    finally:
        await bus.connection.close()


def _fail(options: Options, code: str, detail: str) -> NoReturn:
    if options.json:
        print(msgspec.json.encode({"code": code, "detail": printable(detail)}).decode())
    sys.exit(printable(detail))
