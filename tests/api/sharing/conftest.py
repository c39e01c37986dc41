from collections.abc import AsyncIterator

import pytest
import pytest_asyncio
from playwright.async_api import Browser, Page

from tests.support.clients import NO_CLOCKS, Json, Player
from tests.support.processes import Cluster


@pytest.fixture(scope="session")
def ada(server: Cluster) -> Player:
    return Player(server.url)


@pytest.fixture(scope="session")
def sunday(ada: Player) -> Json:
    """A saved rule set."""
    rules = NO_CLOCKS | {"board": "london", "starting_cash": 2500, "time_limit_s": 5400}
    return ada.write("/v1/rule-sets", {"name": "Sunday at Gran's", "preset": "quick", "rules": rules})


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser: Browser) -> AsyncIterator[Page]:
    """A phone in dark mode. The test fails if a script throws or the page breaks its own security policy."""
    async with await browser.new_page(viewport={"width": 360, "height": 740}, color_scheme="dark") as phone:
        faults: list[str] = []
        phone.on("pageerror", lambda error: faults.append(error.message))
        phone.on("console", lambda line: faults.append(line.text) if "Security Policy" in line.text else None)
        yield phone
        assert not faults
