import asyncio

import asyncpg
import pytest

from tests.support.api.rooms import Person


def _guest(name):
    return pytest.fixture(lambda server: Person(server, name), name=name.lower())


ada, bob, cy, dee = map(_guest, ("Ada", "Bob", "Cy", "Dee"))


@pytest.fixture
def room(ada):
    return ada.open()


@pytest.fixture
def playing(ada, bob, cy, room):
    """Ada hosts, and plays against Bob and Cy."""
    bob.sit(room)
    cy.sit(room)
    return ada.ask("StartRoom", room)


@pytest.fixture
def in_database(server):
    """Runs a function of a connection to matchmaking's schema, for what a test cannot wait for."""

    async def run(work):
        url = server.environment["LANDLORD_DATABASE_URL"]
        connection = await asyncpg.connect(url, server_settings={"search_path": "matchmaking"})
        try:
            async with connection.transaction():
                return await work(connection)
        finally:
            await connection.close()

    return lambda work: asyncio.run(run(work))


@pytest.fixture
def block():
    return lambda blocker, blocked: blocker.request("PUT", f"/v1/blocks/{blocked.id}").raise_for_status()
