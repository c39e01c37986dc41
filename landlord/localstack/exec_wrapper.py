"""Exec wrapper: drops privileges and sets the parent-death signal, then execs the real program.

This runs as a script between fork and exec. `preexec_fn` could do the same, but may deadlock a parent with threads.
"""

import ctypes
import json
import os
import sys

PR_SET_PDEATHSIG = 1
HELD_FD = 3


def exec_program(
    command: list[str], parent: int, orphan_signal: int, owner: list[int] | None, held: str | None
) -> None:
    """Exec `command` as `owner`, with `held` open as `HELD_FD`. On Linux it gets `orphan_signal` if `parent` dies."""
    if held:
        os.dup2(os.open(held, os.O_RDONLY), HELD_FD)
        os.set_inheritable(HELD_FD, True)
    if owner:
        uid, gid = owner
        os.chdir("/")
        os.setgroups([])
        os.setgid(gid)
        os.setuid(uid)
    if sys.platform == "linux":
        # Last, because a change of uid clears it.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(orphan_signal))
    if os.getppid() != parent:
        sys.exit("The parent died first.")
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        exec_program(**json.loads(sys.argv[1]))
    except OSError as error:
        sys.exit(f"Cannot start: {error}")
