"""The real services as child processes, for tests to start, kill and freeze."""

import atexit
import os
import signal
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from landlord.entry_points import service_names
from landlord.localstack.launch import tail
from landlord.localstack.ports import LOOPBACK, free_port
from landlord.localstack.service import GATEWAY, Service
from tests.support.skew import free_shared_memory


def ambient_environment() -> dict[str, str]:
    """This process's variables, less any that would point a test at somebody's real server."""
    return {name: value for name, value in os.environ.items() if not name.startswith("LANDLORD_")}


class Replica(Service):
    """One process. `url` and `grpc_address` mean something only for a gateway."""

    def __init__(self, name: str, environment: Mapping[str, str], log: Path) -> None:
        super().__init__(name, environment, log)
        self.url = f"http://{LOOPBACK}:{environment['LANDLORD_PORT']}"
        self.grpc_address = f"{LOOPBACK}:{environment['LANDLORD_GRPC_PORT']}"
        self.should_answer = False

    def start(self) -> None:
        super().start()
        if "FAKETIME" in self._launch.environment:
            atexit.register(free_shared_memory, self.pid)
        self.should_answer = True

    def kill(self) -> None:
        self.should_answer = False
        super().kill()

    def stop(self) -> None:
        self.should_answer = False
        super().stop()

    def freeze(self) -> None:
        self.should_answer = False
        self.send(signal.SIGSTOP)

    def thaw(self) -> None:
        self.should_answer = True
        self.send(signal.SIGCONT)


class Cluster:
    """Replicas that share one database and one namespace. Each dies with the thread that started it."""

    def __init__(self, environment: Mapping[str, str], logs: Path | None = None) -> None:
        self.environment = {**environment, **_fresh_ports()}
        self.url = f"http://{LOOPBACK}:{self.environment['LANDLORD_PORT']}"
        self.grpc_address = f"{LOOPBACK}:{self.environment['LANDLORD_GRPC_PORT']}"
        self.replicas: list[Replica] = []
        self._logs = logs or Path(tempfile.mkdtemp(prefix="landlord-logs-"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for replica in self.replicas:
            replica.kill()

    def start(self, name: str, **settings: str) -> Replica:
        """Start a replica without waiting for it. A gateway gets the cluster's address unless another has it."""
        address_is_taken = any(gateway.url == self.url for gateway in self.running(GATEWAY))
        ports = _fresh_ports() if address_is_taken else {}
        environment = {**ambient_environment(), **self.environment, **ports, **settings}
        replica = Replica(name, environment, self._logs / f"{len(self.replicas)}-{name}.log")
        self.replicas.append(replica)
        replica.start()
        return replica

    def start_all(self) -> None:
        """Start whichever services have no replica running, and wait for them."""
        for name in service_names():
            if not self.running(name):
                self.start(name)
        self.wait_ready()

    def running(self, name: str) -> list[Replica]:
        return [replica for replica in self.replicas if replica.name == name and replica.is_running()]

    def wait_ready(self, timeout_s: float = 60) -> None:
        """Wait for every replica that the test has not stopped: a gateway's `/readyz`, any other's `/metrics`."""
        # Gateways last, so that a service that cannot start is blamed, and not the gateway that waits for it.
        for replica in sorted(self.replicas, key=lambda replica: replica.name == GATEWAY):
            if replica.should_answer:
                replica.wait_ready(timeout_s)

    def log_tails(self) -> str:
        return "\n".join(f"{each.log}\n{tail(each.log.read_text(errors='replace'))}" for each in self.replicas)


def _fresh_ports() -> dict[str, str]:
    return {"LANDLORD_PORT": str(free_port()), "LANDLORD_GRPC_PORT": str(free_port())}
