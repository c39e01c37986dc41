"""`landlord serve`: runs one service in this process."""

import gc
import sys

from landlord.entry_points import load_service, service_names


def run_service(name: str) -> None:
    """Run a service until it stops. Exits with a message on an unknown name, a bad setting or a missing handler."""
    if name not in service_names():
        sys.exit(f"There is no service called {name!r}. Choose from: {', '.join(service_names())}.")

    import uvloop

    from landlord.runtime.bus.server import MissingHandlerError
    from landlord.runtime.settings import SettingsError

    try:
        serve = load_service(name)
        # Imported objects live as long as the process, so the garbage collector need not scan them.
        gc.freeze()
        uvloop.run(serve())
    except (SettingsError, MissingHandlerError) as error:
        sys.exit(f"Cannot start {name}: {error}")
