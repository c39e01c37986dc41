"""`landlord up`: the whole system on this machine."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .serve import service_names
from .stack import nats, postgres
from .stack.data import DataDirectory, claim, default_location
from .stack.error import StackError
from .stack.ports import LOOPBACK, free_port, obstacle
from .stack.programs import Progress
from .stack.service import Service
from .stack.supervisor import Supervisor
from .terminal import Terminal

_SERVERS: dict[str, Callable[[DataDirectory, Progress], postgres.Postgres | nats.Nats]] = {
    "LANDLORD_DATABASE_URL": postgres.prepare,
    "LANDLORD_NATS_URL": nats.prepare,
}


class _Stop(BaseException):
    """Raised by a signal, wherever start-up has got to, so that whatever is running by then is unwound."""


def run_stack(port: int, grpc_port: int, data_path: Path | None) -> None:
    terminal = Terminal()
    try:
        with suppress(_Stop):
            _stop_on_signals()
            with claim(data_path or default_location()) as data, Supervisor(terminal.say) as supervisor:
                _start(supervisor, data, port or free_port(), grpc_port or free_port(), terminal)
                supervisor.keep_up()
    except (StackError, OSError) as error:
        sys.exit(str(error))
    terminal.say("Landlord has stopped.")


def _start(supervisor: Supervisor, data: DataDirectory, port: int, grpc_port: int, terminal: Terminal) -> None:
    _check_ports(port, grpc_port)
    environment = {**os.environ, "LANDLORD_PORT": str(port), "LANDLORD_GRPC_PORT": str(grpc_port)}
    environment["LANDLORD_SECRET"] = environment.get("LANDLORD_SECRET") or data.secret("tokens")

    for setting, prepare in _SERVERS.items():
        if not environment.get(setting):
            server = prepare(data, terminal.progress)
            with terminal.progress(f"Starting {server.name}"):
                supervisor.bring_up([server])
            environment[setting] = server.url

    data.note_bus(environment)
    services = [Service(name, environment, data.log(name)) for name in service_names()]
    with terminal.progress("Starting the services"):
        supervisor.bring_up(services)

    url = f"http://{LOOPBACK}:{port}"
    addresses = {"Play": f"{url}/", "REST": url, "Docs": f"{url}/docs", "gRPC": f"{LOOPBACK}:{grpc_port}"}
    addresses |= {f"Metrics of {service.name}": service.metrics_url for service in services}
    addresses |= {"Data": str(data.path), "Logs": str(data.logs)}
    terminal.table("Landlord is ready. Press Ctrl-C to stop it.", addresses)


def _check_ports(port: int, grpc_port: int) -> None:
    if port == grpc_port:
        raise StackError(f"--port and --grpc-port are both {port}. They must differ.")
    for option, number in (("--port", port), ("--grpc-port", grpc_port)):
        if error := obstacle(number):
            reason = os.strerror(error.errno or 0).lower()
            raise StackError(f"Cannot listen on port {number}: {reason}. Choose another with {option}.")


def _stop_on_signals() -> None:
    stopping = False

    def stop(*_: object) -> None:
        nonlocal stopping
        if not stopping:  # A second signal must not cut the clean-up short.
            stopping = True
            raise _Stop

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # Whoever used nohup meant it.
        signal.signal(signal.SIGHUP, stop)
