"""A long-running process with a log, which can be started again after it dies."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

from .error import StackError
from .launch import Launch, describe_exit, tail

LOG_LIMIT_BYTES = 5_000_000
POLL_S = 0.05


class Child:
    """A restartable child process whose output goes to a log file."""

    stop_signal = signal.SIGTERM
    stop_timeout_s = 10.0

    def __init__(self, name: str, launch: Launch, log: Path) -> None:
        self.name = name
        self.log = log
        self._launch = launch
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        """The id of the process last started."""
        assert self._process, f"{self.name} has not been started"
        return self._process.pid

    def start(self) -> None:
        """Start the process, without waiting for it to be ready."""
        with self.log.open("ab") as log:
            self._process = self._launch.spawn(log)

    def is_running(self) -> bool:
        """Whether the process has been started and has not exited."""
        return self._process is not None and self._process.poll() is None

    def is_ready(self) -> bool:
        """The readiness probe. Subclasses override it with a real check."""
        return self.is_running()

    def wait_ready(self, timeout_s: float = 60) -> None:
        """Wait until it is ready. Raises `StackError` if it exits or times out first."""
        deadline = time.monotonic() + timeout_s
        while self.is_running() and time.monotonic() < deadline:
            if self.is_ready():
                return
            time.sleep(POLL_S)
        raise self.failure()

    def send(self, number: signal.Signals) -> None:
        """Send a signal to the process, if it has been started."""
        if self._process:
            self._process.send_signal(number)

    def ask_to_stop(self) -> None:
        """Send the stop signal, without waiting."""
        self.send(self.stop_signal)
        self.send(signal.SIGCONT)  # A suspended process handles no signal until it is continued.

    def wait_stopped(self) -> None:
        """Wait for the process to exit, and kill it after `stop_timeout_s`."""
        if self._process:
            try:
                self._process.wait(self.stop_timeout_s)
            except subprocess.TimeoutExpired:
                self.kill()

    def stop(self) -> None:
        """Stop the process gracefully, and wait for it."""
        self.ask_to_stop()
        self.wait_stopped()

    def kill(self) -> None:
        """Kill the process, and wait for it."""
        if self._process:
            self._process.kill()
            self._process.wait()

    def trouble(self) -> str:
        """Say how the process exited, or that it did not become ready."""
        returncode = self._process.poll() if self._process else None
        return f"{self.name} {'did not become ready' if returncode is None else describe_exit(returncode)}"

    def failure(self) -> StackError:
        """The error to raise for this child, with the end of its log."""
        return StackError(f"{self.trouble()}. The end of {self.log}:\n{tail(self.log.read_text(errors='replace'))}")

    def rotate_log(self) -> None:
        """Rotate a full log by copy and truncate, since the child writes straight to it so as never to block."""
        if self.log.exists() and self.log.stat().st_size > LOG_LIMIT_BYTES:
            shutil.copyfile(self.log, f"{self.log}.1")
            os.truncate(self.log, 0)
