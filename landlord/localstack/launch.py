"""Starts programs so that they never outlive the process that started them."""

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
    """The user and group to run a program as."""

    uid: int
    gid: int


@dataclass(frozen=True)
class Launch:
    """A command with its environment and user. `held` is a directory to hand it already open."""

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
        wrapper_arguments = {
            "command": [shutil.which(program) or program, *arguments],
            "parent": os.getpid(),
            "orphan_signal": self.orphan_signal,
            "owner": self.owner,
            "held": str(self.held) if self.held else None,
        }
        return subprocess.Popen(
            [sys.executable, "-I", "-S", exec_wrapper.__file__, json.dumps(wrapper_arguments)],
            env=self.environment,
            cwd=cwd,
            stdin=stdin or subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            # Out of reach of the terminal's Ctrl-C, so that children are stopped in order.
            start_new_session=True,
        )

    def run(self, stdin: IO[bytes] | None = None, cwd: Path | None = None) -> str:
        """Run the program to its end, and return its output. Raises `StackError` if it fails."""
        with self.spawn(subprocess.PIPE, stdin, cwd) as process:
            try:
                output = process.communicate()[0].decode(errors="replace")
            except BaseException:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                raise
        if process.returncode:
            raise StackError(f"{Path(self.command[0]).name} {describe_exit(process.returncode)}:\n{tail(output)}")
        return output


def describe_exit(returncode: int) -> str:
    """Describe a return code, as in "exited with status 1"."""
    return f"was killed by signal {-returncode}" if returncode < 0 else f"exited with status {returncode}"


def tail(output: str) -> str:
    """The last lines of some output, indented for an error message."""
    return "\n".join(f"  {line}" for line in output.strip().splitlines()[-TAIL_LINES:])
