"""`landlord serve`: one service, found by its entry point so that the library never imports it."""

import gc
import sys

from landlord.entry_points import load_service, service_names


def run_service(name: str) -> None:
    if name not in service_names():
        sys.exit(f"There is no service called {name!r}. Choose from: {', '.join(service_names())}.")

    import uvloop

    from landlord.runtime.bus.server import MissingHandlerError
    from landlord.runtime.settings import SettingsError

    try:
        serve = load_service(name)
        # What has been imported is here to stay.
        gc.freeze()
        uvloop.run(serve())
    except (SettingsError, MissingHandlerError) as error:
        sys.exit(f"Cannot start {name}: {error}")
