"""Every scenario, in the order in which they run."""

from collections.abc import Callable, Coroutine
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from ..cpu_limits import one_core, slow_board
from ..run import Run
from . import (
    full_tables,
    latency,
    leaderboard,
    overload,
    programs,
    replicas,
    rushes,
    solo,
    storage,
    stream_memory,
    throughput,
)


class Needs(Enum):
    """What a scenario runs against: any API, a system of its own, one that also counts SQL statements, or none."""

    API = auto()
    OWN_SYSTEM = auto()
    COUNTED_SYSTEM = auto()
    NO_SYSTEM = auto()


class Scenario(NamedTuple):
    """A scenario's function, and what it runs against."""

    run: Callable[[Run], Coroutine[Any, Any, None]]
    needs: Needs
    compares: bool = False
    """Whether it takes `--against`."""


SCENARIOS = {
    "tables": Scenario(full_tables.tables, Needs.API, compares=True),
    "mature": Scenario(full_tables.mature, Needs.API, compares=True),
    "languages": Scenario(full_tables.languages, Needs.API),
    "solo": Scenario(solo.solo, Needs.OWN_SYSTEM, compares=True),
    "round-start": Scenario(rushes.round_start, Needs.OWN_SYSTEM, compares=True),
    "check-in": Scenario(rushes.check_in, Needs.OWN_SYSTEM, compares=True),
    "tickets": Scenario(rushes.tickets, Needs.OWN_SYSTEM, compares=True),
    "stream-memory": Scenario(stream_memory.stream_memory, Needs.OWN_SYSTEM, compares=True),
    "socket": Scenario(partial(throughput.commands, "socket"), Needs.API),
    "rest": Scenario(partial(throughput.commands, "rest"), Needs.API),
    "grpc": Scenario(partial(throughput.commands, "grpc"), Needs.API),
    "latency": Scenario(latency.turns, Needs.API),
    "watchers": Scenario(latency.watchers, Needs.API),
    "crowd": Scenario(latency.crowd, Needs.API),
    "loading": Scenario(storage.loading, Needs.API),
    "storage": Scenario(storage.growth, Needs.OWN_SYSTEM),
    "leaderboard": Scenario(leaderboard.leaderboard, Needs.OWN_SYSTEM),
    "ledger": Scenario(throughput.ledger_lag, Needs.OWN_SYSTEM),
    "simulate": Scenario(programs.simulate, Needs.NO_SYSTEM, compares=True),
    "up": Scenario(programs.up, Needs.NO_SYSTEM),
    "replicas": Scenario(replicas.growth, Needs.COUNTED_SYSTEM),
    "overload": Scenario(partial(overload.flood, slow_board), Needs.OWN_SYSTEM),
    "swamped": Scenario(partial(overload.flood, one_core), Needs.OWN_SYSTEM),
    "unread": Scenario(overload.unread, Needs.OWN_SYSTEM),
}
