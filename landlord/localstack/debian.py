"""Unpack a Debian or Ubuntu package and what it depends on, without installing anything.

Apt is given a state of its own, in which nothing is installed. It refuses to plan from the system's while that is half
upgraded, and the system's may change after the fetch.
"""

import os
import re
import shutil
import tempfile
from pathlib import Path

from .error import StackError
from .launch import Launch

# These hooks would tidy the system's own caches.
_NO_HOOKS = "".join(f"#clear APT::Update::{hook};\n" for hook in ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success"))
# The C library works only with its own loader, and programs name the system's.
_FROM_THE_SYSTEM = {"libc6"}


def fetch(package: str, root: Path) -> None:
    """Download a package and its dependencies, and unpack them under `root`. Raises `StackError`."""
    if not shutil.which("apt-get"):
        raise StackError("this is not Debian or Ubuntu")
    with tempfile.TemporaryDirectory(prefix=".apt-", dir=root.parent) as directory:
        scratch = Path(directory)
        (scratch / "lists/partial").mkdir(parents=True)
        (scratch / "cache/archives/partial").mkdir(parents=True)
        (scratch / "apt.conf").write_text(_NO_HOOKS)
        (scratch / "status").touch()

        _apt(scratch, "update")
        plan = _apt(scratch, "install", "--simulate", "--no-install-recommends", package)
        _apt(scratch, "download", *set(re.findall(r"^Inst (\S+)", plan, re.MULTILINE)) - _FROM_THE_SYSTEM)
        for archive in scratch.glob("*.deb"):
            Launch(["dpkg", "--extract", archive, root]).run()


def library_path(root: Path) -> str:
    """The `LD_LIBRARY_PATH` for the programs unpacked under `root`."""
    # Libraries that are private to a package, as PulseAudio's are, lie one level down.
    patterns = ("lib/*-linux-*", "usr/lib/*-linux-*", "usr/lib/*-linux-*/*/")
    return os.pathsep.join(str(directory) for pattern in patterns for directory in sorted(root.glob(pattern)))


def _apt(scratch: Path, *arguments: str) -> str:
    private = {
        "Dir::State::status": scratch / "status",
        "Dir::State::extended_states": scratch / "extended_states",
        "Dir::State::Lists": scratch / "lists",
        "Dir::Cache": scratch / "cache",
        "Dir::Log": scratch,
    }
    options = [f"-o{name}={path}" for name, path in private.items()]
    command: list[str | Path] = ["apt-get", "-q", "-c", scratch / "apt.conf", *options, *arguments]
    return Launch(command, {**os.environ, "LC_ALL": "C"}).run(cwd=scratch)
