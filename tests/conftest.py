"""Fixtures for tests that need real servers. Nothing starts until a test asks for it."""

import gc
from collections.abc import AsyncIterator, Generator, Iterator
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import Browser, async_playwright

from landlord.localstack.programs import locate
from tests.support.infrastructure import Infrastructure, running_infrastructure
from tests.support.processes import Cluster
from tests.support.programs import FRUGAL_CHROMIUM, GRPCURL, find_chromium
from tests.support.services.system import System

SLOWEST = (
    "tests/operations/localstack/test_up.py",
    "tests/api/access/test_operations.py",
    "tests/unit/rules/machine/",
    "tests/unit/strategy/test_whole_games.py",
    "tests/web/",
    "tests/api/end_to_end/test_manual.py",
)
"""These start early, so that no worker is left to run one alone at the end."""

# By default Python looks for garbage so often that it slows the collection of the tests, and the pure ones.
gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session")
def infrastructure() -> Iterator[Infrastructure]:
    with running_infrastructure() as running:
        running.give_up_durability()
        yield running


@pytest.fixture
def environment(infrastructure: Infrastructure) -> Iterator[dict[str, str]]:
    """`LANDLORD_*` variables that name a fresh database and an unused namespace."""
    with infrastructure.environment() as variables:
        yield variables


@pytest.fixture
def cluster(environment: dict[str, str], tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    """A cluster with nothing started, for tests that break things."""
    with Cluster(environment, tmp_path_factory.mktemp("cluster")) as empty:
        yield empty


@pytest.fixture(scope="session")
def server(infrastructure: Infrastructure, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Cluster]:
    """Every service, ready, and shared by the tests that break nothing."""
    with infrastructure.environment() as variables, Cluster(variables, tmp_path_factory.mktemp("server")) as shared:
        shared.start_all()
        yield shared


@pytest.fixture
async def system(environment: dict[str, str]) -> AsyncIterator[System]:
    """One replica each of the gateway, trading and the board, in this process."""
    async with System(environment) as started:
        for name in ("gateway", "trading", "board"):
            await started.start(name)
        yield started


@pytest.fixture(scope="session")
def grpcurl() -> Path:
    return locate(GRPCURL).path


@pytest.fixture(scope="session")
def chromium(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """For Playwright's `executable_path`."""
    return find_chromium(tmp_path_factory.mktemp("chromium"))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser(chromium: Path) -> AsyncIterator[Browser]:
    """One for a whole file, whose tests need `pytest.mark.asyncio(loop_scope="module")`."""
    async with async_playwright() as playwright:
        running = await playwright.chromium.launch(executable_path=chromium, args=FRUGAL_CHROMIUM)
        yield running
        await running.close()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Put the files that use the shared `server` last: once started, it takes a tenth of a core even when idle."""
    served = {item.path for item in items if "server" in getattr(item, "fixturenames", ())}
    items.sort(key=lambda item: (item.path in served, not item.nodeid.startswith(SLOWEST)))


def pytest_collection_finish() -> None:
    """The modules and the tests live to the end, so the garbage collector need not examine them again."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Show the end of each service's log under a failure."""
    report = yield
    if report.failed:
        for name, fixture in getattr(item, "funcargs", {}).items():
            if isinstance(fixture, Cluster):
                report.sections.append((f"Logs of {name}", fixture.log_tails()))
    return report
