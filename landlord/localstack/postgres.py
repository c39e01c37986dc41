"""A private Postgres server.

Postgres refuses to run as root, so root hands the cluster to an unprivileged user. That user may well be barred from
the directories above it (`/root`, or one made by `mktemp`), so it is given the cluster already open.
"""

import os
import pwd
import re
import shutil
import signal
import sys
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from .child_process import Child
from .data_directory import DataDirectory
from .error import StackError
from .launch import HELD_DIRECTORY, Launch, Owner
from .ports import LOOPBACK, free_port
from .programs import Need, Program, Progress, locate

USER = "landlord"
OLDEST_MAJOR = 14
_NOBODY = Owner(65534, 65534)


class Postgres(Child):
    """A Postgres server on a free loopback port, with a password."""

    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.
    stop_timeout_s = 30.0

    def __init__(self, program: Program, cluster: Path, password: str, log: Path) -> None:
        self.port = free_port()
        self.url = f"postgresql://{USER}:{password}@{LOOPBACK}:{self.port}/postgres"
        self._pid_file = cluster / "postmaster.pid"
        options = [
            f"--listen_addresses={LOOPBACK}",
            f"--port={self.port}",
            "--unix_socket_directories=",
            "--max_connections=300",
        ]
        super().__init__("postgres", _on_cluster(cluster, program, "postgres", options), log)

    def start(self) -> None:
        """Start the server, first removing a stale pid file."""
        self._discard_stale_pid_file()
        super().start()

    def is_ready(self) -> bool:
        """Whether the pid file says that this process accepts connections."""
        lines = self._pid_file_lines()
        return lines[:1] == [str(self.pid)] and lines[-1] == "ready"

    def _pid_file_lines(self) -> list[str]:
        try:
            return [line.strip() for line in self._pid_file.read_text().splitlines()]
        except FileNotFoundError:
            return []

    def _discard_stale_pid_file(self) -> None:
        """Remove a pid file that names a zombie or a reused pid, which Postgres would take for a running server."""
        if sys.platform == "linux" and (lines := self._pid_file_lines()):
            try:
                command_line = Path(f"/proc/{lines[0]}/cmdline").read_bytes()
            except OSError:
                return
            if b"postgres" not in command_line:
                self._pid_file.unlink(missing_ok=True)


def prepare(data: DataDirectory, progress: Progress = nullcontext) -> Postgres:
    """Find or fetch Postgres and create the cluster if needed, without starting it. Raises `StackError`."""
    cluster = data.path / "postgres"
    version_file = cluster / "PG_VERSION"
    major = version_file.read_text().strip() if version_file.exists() else None
    program = locate(need(major), progress)
    if major is None:
        with progress("Creating the database"):
            _create_cluster(cluster, program, data.secret("postgres"))
    return Postgres(program, cluster, data.secret("postgres"), data.log("postgres"))


def need(major: str | None) -> Need:
    """The Postgres required: any recent one for a new cluster, else the major version that made the cluster."""
    wanted = f"{major}, which made this data" if major else f"{OLDEST_MAJOR} or later"
    return Need(
        "postgres",
        advice=f"Install PostgreSQL {wanted}, or set LANDLORD_DATABASE_URL.",
        conda_spec=f"postgresql {major}.*" if major else f"postgresql >={OLDEST_MAJOR}",
        debian_package=f"postgresql-{major}" if major else "postgresql",
        version=major,
        suits=partial(_suits, major),
    )


def _suits(major: str | None, program: Program) -> bool:
    try:
        banner = Launch([_sibling(program, "initdb"), "--version"], _environment(program), _unprivileged()).run()
    except StackError:
        return False
    found = re.search(r"\(PostgreSQL\) (\d+)", banner)
    return found is not None and (found[1] == major if major else int(found[1]) >= OLDEST_MAJOR)


def _create_cluster(cluster: Path, program: Program, password: str) -> None:
    # Under another name until it is whole, so that an interrupted first run leaves nothing half made.
    draft = cluster.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    options = [f"--username={USER}", "--pwfile=/dev/stdin", "--auth=scram-sha-256", "--encoding=UTF8", "--no-locale"]
    with tempfile.TemporaryFile() as password_file:
        password_file.write(password.encode())
        password_file.seek(0)
        if owner := _unprivileged():
            os.chown(draft, *owner)
            os.fchown(password_file.fileno(), *owner)
        _on_cluster(draft, program, "initdb", options).run(stdin=password_file)
    draft.rename(cluster)


def _on_cluster(cluster: Path, program: Program, tool: str, options: Sequence[str]) -> Launch:
    owner = Owner(cluster.stat().st_uid, cluster.stat().st_gid) if os.geteuid() == 0 else None
    held = cluster if owner and sys.platform == "linux" else None
    command: list[str | Path] = [_sibling(program, tool), "-D", HELD_DIRECTORY if held else cluster, *options]
    # On SIGQUIT the server takes its backends with it.
    return Launch(command, _environment(program), owner, held, orphan_signal=signal.SIGQUIT)


def _sibling(program: Program, tool: str) -> Path:
    return program.path.resolve().with_name(tool)


def _environment(program: Program) -> dict[str, str]:
    """A clean environment, since the caller's may hold secrets, or `PG*` variables meant for another server."""
    return {"PATH": os.defpath, "LC_ALL": "C", **program.environment}


def _unprivileged() -> Owner | None:
    if os.geteuid() != 0:
        return None
    try:
        nobody = pwd.getpwnam("nobody")
    except KeyError:
        return _NOBODY
    return Owner(nobody.pw_uid, nobody.pw_gid)
