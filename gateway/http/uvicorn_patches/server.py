"""Uvicorn's server, adapted to a process that handles its own signals and drains before it stops."""

from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn


class EmbeddedServer(uvicorn.Server):
    """A server whose shutdown the gateway controls.

    Uvicorn's own would act on the signal itself, and close idle connections and WebSockets before the gateway had
    drained. Both methods are needed by `test_a_gateway_that_drains_still_answers_and_asks_its_clients_to_reconnect`.
    """

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave the signals to the runtime."""
        yield

    def retire_connections(self) -> None:
        """Have each next reply say `Connection: close`, so that no client sends on a connection as we close it."""
        self.server_state.lame_duck = True
        for connection in list(self.server_state.connections):
            connection.retire(within=0)
