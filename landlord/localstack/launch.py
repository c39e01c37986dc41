"""How a program is started, so that it never outlives the process that started it."""

import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, NamedTuple

from . import exec_wrapper
from .error import StackError

HELD_DIRECTORY = Path(f"/proc/self/fd/{exec_wrapper.HELD_FD}")
"""Where a program finds `Launch.held`, even when its owner may not enter the directories above it."""

TAIL_LINES = 15


class Owner(NamedTuple):
    uid: int
    gid: int


@dataclass(frozen=True)
class Launch:
    command: Sequence[str | Path]
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ)
    owner: Owner | None = None
    held: Path | None = None
    orphan_signal: signal.Signals = signal.SIGKILL

    def spawn(
        self, output: IO[bytes] | int, stdin: IO[bytes] | None = None, cwd: Path | None = None
    ) -> subprocess.Popen[bytes]:
        """Start the program. Linux sends it `orphan_signal` when the calling *thread* ends."""
        program, *arguments = map(str, self.command)
        orders = {
            "command": [shutil.which(program) or program, *arguments],
            "parent": os.getpid(),
            "orphan_signal": self.orphan_signal,
            "owner": self.owner,
            "held": str(self.held) if self.held else None,
        }
        return subprocess.Popen(
            [sys.executable, "-I", "-S", exec_wrapper.__file__, json.dumps(orders)],
            env=self.environment,
            cwd=cwd,
            stdin=stdin or subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            # Out of reach of the terminal's Ctrl-C, so that children are stopped in order.
            start_new_session=True,
        )

    def run(self, stdin: IO[bytes] | None = None, cwd: Path | None = None) -> str:
        """Run the program to its end, and return what it printed."""
        with self.spawn(subprocess.PIPE, stdin, cwd) as process:
            try:
                output = process.communicate()[0].decode(errors="replace")
            except BaseException:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                raise
        if process.returncode:
            raise StackError(f"{Path(self.command[0]).name} {fate(process.returncode)}:\n{tail(output)}")
        return output


def fate(returncode: int) -> str:
    return f"was killed by signal {-returncode}" if returncode < 0 else f"exited with status {returncode}"


def tail(output: str) -> str:
    return "\n".join(f"  {line}" for line in output.strip().splitlines()[-TAIL_LINES:])
