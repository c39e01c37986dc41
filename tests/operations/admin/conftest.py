import os

import pytest
import structlog

from landlord.services.ledger import main as ledger
from landlord.services.matchmaking import main as matchmaking
from tests.support.services.system import System

from .console import Operator


@pytest.fixture
def operator(monkeypatch, capsys, tmp_path):
    """With no settings yet, and no `landlord up` to be found."""
    for name in [name for name in os.environ if name.startswith("LANDLORD_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    logging = structlog.get_config()
    yield Operator(monkeypatch, capsys)
    structlog.configure(**logging)


@pytest.fixture
async def system(environment, operator):
    """The services that keep data, in this process, with the operator's settings pointing at them."""
    operator.use(environment)
    async with System(environment) as started:
        for name in ("gateway", "trading", "board"):
            await started.start(name)
        await started.start("ledger", ledger.install)
        await started.start("matchmaking", matchmaking.install)
        yield started
