"""The cache of downloaded programs."""

import fcntl
import os
import shutil
import stat
from collections.abc import Callable
from pathlib import Path

_ROOTS_CACHE = Path("/var/cache/landlord")
_COMPLETE = ".complete"


def location() -> Path:
    """The cache's directory."""
    base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve()
    # Root hands Postgres to another user, who must be able to reach the binaries.
    if os.geteuid() == 0 and not _is_world_searchable(base):
        return _ROOTS_CACHE
    return base / "landlord"


def entries(program: str) -> list[Path]:
    """Every finished fetch of a program, from any source and of any version."""
    return sorted(marker.parent for marker in location().glob(f"*/{program}*/{_COMPLETE}"))


def fill(source: str, name: str, fetch: Callable[[Path], None]) -> Path:
    """Return a cache entry's directory, calling `fetch` under a lock to fill it unless it is complete."""
    entry = location() / source / name
    umask = os.umask(0o022)
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        with (entry.parent / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            # A marker and not a rename, because conda writes the final path into what it installs.
            if not (entry / _COMPLETE).exists():
                shutil.rmtree(entry, ignore_errors=True)
                fetch(entry)
                (entry / _COMPLETE).touch()
    finally:
        os.umask(umask)
    return entry


def _is_world_searchable(path: Path) -> bool:
    return all(step.stat().st_mode & stat.S_IXOTH for step in (path, *path.parents) if step.exists())
