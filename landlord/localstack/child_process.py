"""A long-running process with a log, which can be started again after it dies."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

from .error import StackError
from .launch import Launch, fate, tail

LOG_LIMIT_BYTES = 5_000_000
POLL_S = 0.05


class Child:
    stop_signal = signal.SIGTERM
    stop_timeout_s = 10.0

    def __init__(self, name: str, launch: Launch, log: Path) -> None:
        self.name = name
        self.log = log
        self._launch = launch
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._process, f"{self.name} has not been started"
        return self._process.pid

    def start(self) -> None:
        with self.log.open("ab") as log:
            self._process = self._launch.spawn(log)

    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def is_ready(self) -> bool:
        """Whether it answers. Each kind of child knows a better test than this one."""
        return self.is_running()

    def wait_ready(self, timeout_s: float = 60) -> None:
        deadline = time.monotonic() + timeout_s
        while self.is_running() and time.monotonic() < deadline:
            if self.is_ready():
                return
            time.sleep(POLL_S)
        raise self.failure()

    def send(self, number: signal.Signals) -> None:
        if self._process:
            self._process.send_signal(number)

    def ask_to_stop(self) -> None:
        self.send(self.stop_signal)
        self.send(signal.SIGCONT)  # A frozen process hears nothing else.

    def wait_stopped(self) -> None:
        if self._process:
            try:
                self._process.wait(self.stop_timeout_s)
            except subprocess.TimeoutExpired:
                self.kill()

    def stop(self) -> None:
        self.ask_to_stop()
        self.wait_stopped()

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def trouble(self) -> str:
        returncode = self._process.poll() if self._process else None
        return f"{self.name} {'did not become ready' if returncode is None else fate(returncode)}"

    def failure(self) -> StackError:
        return StackError(f"{self.trouble()}. The end of {self.log}:\n{tail(self.log.read_text(errors='replace'))}")

    def rotate_log(self) -> None:
        """Copy and truncate: the child writes straight to the file, so it never waits on a reader."""
        if self.log.exists() and self.log.stat().st_size > LOG_LIMIT_BYTES:
            shutil.copyfile(self.log, f"{self.log}.1")
            os.truncate(self.log, 0)
