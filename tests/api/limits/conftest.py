import itertools

import pytest

from landlord.runtime.limits import variable_for
from tests.support.processes import Cluster

STRICT = {
    "request_bytes": 2000,
    "head_bytes": 2000,
    "nesting": 6,
    "head_s": 1,
    "body_s": 1,
    "idle_s": 3,
    "stall_s": 1,
    "pipelined": 3,
    "streams_per_player": 2,
    "streams_per_address": 3,
    "connections": 12,
}
# Low enough for a client on a busy machine to outrun.
RATES = {"rate_per_player": 1, "rate_per_address": 2}
_addresses = (f"192.0.2.{number}" for number in itertools.count(1))


def settings(**limits):
    return {variable_for(name): str(value) for name, value in limits.items()}


def _gateway(server, logs, limits):
    """Another gateway to the shared services. It believes `X-Forwarded-For`, so a test can be at any address."""
    with Cluster(server.environment, logs) as cluster:
        cluster.start("gateway", LANDLORD_PROXIES="1", **settings(**limits))
        cluster.wait_ready()
        yield cluster


@pytest.fixture(scope="package")
def strict(server, tmp_path_factory):
    yield from _gateway(server, tmp_path_factory.mktemp("strict"), STRICT)


@pytest.fixture(scope="package")
def rationed(server, tmp_path_factory):
    yield from _gateway(server, tmp_path_factory.mktemp("rationed"), RATES)


@pytest.fixture
def new_address():
    """Only ever written in a header."""
    return lambda: next(_addresses)
