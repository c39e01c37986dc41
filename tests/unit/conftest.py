"""The tests in this folder are pure: asking for Postgres, NATS or a browser fails."""

import pytest


@pytest.fixture(scope="session")
def infrastructure():
    pytest.fail("A test that needs Postgres or NATS belongs in tests/services or tests/api.")


@pytest.fixture(scope="session")
def chromium():
    pytest.fail("A test that needs a browser belongs in tests/web.")
