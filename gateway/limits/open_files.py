"""Raises the limit on open files. Each connection is one, and a process usually starts with a limit of 1,024."""

import resource
from contextlib import suppress

from landlord.runtime.logs import log

SPARE_FILES = 128
"""For NATS, metrics, modules that are loaded late, and telling a connection that there is no room for it."""
# macOS reports no hard limit, and refuses more than this.
_MACOS_FILES = 10_240


def connection_capacity(wanted: int) -> int:
    """Raise the process's limit as far as is needed and allowed, and return how many connections fit within it."""
    files, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    # HTTP and gRPC may each have as many.
    needed = 2 * wanted + SPARE_FILES
    if files == resource.RLIM_INFINITY:
        return wanted
    for attempt in (needed if hard_limit == resource.RLIM_INFINITY else min(needed, hard_limit), _MACOS_FILES):
        if attempt > files:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (attempt, hard_limit))
                files = attempt
    capacity = min(wanted, max(files - SPARE_FILES, files // 2))
    log.info("room for connections", connections=capacity, open_files=files)
    return capacity
