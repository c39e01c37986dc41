"""Each connection is an open file, and a process is usually started with leave to open only 1,024."""

import resource
from contextlib import suppress

from landlord.runtime.logs import log

SPARE_FILES = 128
"""For NATS, metrics, modules that are loaded late, and telling a connection that there is no room for it."""
# macOS reports no hard limit, and refuses more than this.
_MACOS_FILES = 10_240


def room_for_connections(wanted: int) -> int:
    """Raise the process's limit as far as it may, and give how many connections fit within it."""
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # HTTP and gRPC may each have as many.
    needed = 2 * wanted + SPARE_FILES
    if files == resource.RLIM_INFINITY:
        return wanted
    for attempt in (needed if most == resource.RLIM_INFINITY else min(needed, most), _MACOS_FILES):
        if attempt > files:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (attempt, most))
                files = attempt
    room = min(wanted, max(files - SPARE_FILES, files // 2))
    log.info("room for connections", connections=room, open_files=files)
    return room
