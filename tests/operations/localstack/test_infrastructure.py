"""The Postgres and NATS that `landlord up` runs, which are also the ones under every other test."""

import asyncio
import socket
from urllib.parse import urlsplit

import asyncpg
import nats
import pytest

from tests.support.infrastructure import Infrastructure, running_infrastructure


@pytest.fixture(scope="module")
def infrastructure():
    """As `landlord up` leaves it: the one that other tests share gives up durability for speed."""
    with running_infrastructure() as running:
        yield running


async def test_an_environment_has_an_empty_database_of_its_own(environment: dict[str, str]) -> None:
    connection = await asyncpg.connect(environment["LANDLORD_DATABASE_URL"])
    assert await connection.fetchval("SELECT current_database()") == environment["LANDLORD_NAMESPACE"]
    assert await connection.fetchval("SELECT count(*) FROM pg_stat_user_tables") == 0
    await connection.close()


async def test_postgres_is_durable_and_listens_only_on_loopback(infrastructure: Infrastructure) -> None:
    connection = await asyncpg.connect(infrastructure.database_url)
    assert await connection.fetchval("SHOW fsync") == "on"
    assert await connection.fetchval("SHOW listen_addresses") == "127.0.0.1"
    assert await connection.fetchval("SHOW unix_socket_directories") == ""
    await connection.close()


async def test_postgres_refuses_a_wrong_password(infrastructure: Infrastructure) -> None:
    with pytest.raises(asyncpg.InvalidPasswordError):
        await asyncpg.connect(infrastructure.database_url, password="wrong")


async def test_nats_carries_a_message(infrastructure: Infrastructure) -> None:
    async with await nats.connect(infrastructure.nats_url) as client:
        subscription = await client.subscribe("greeting")
        await client.publish("greeting", b"hello")
        assert (await asyncio.wait_for(anext(subscription.messages), 5)).data == b"hello"


def test_nats_listens_only_on_loopback_and_wants_a_password(infrastructure: Infrastructure) -> None:
    address = urlsplit(infrastructure.nats_url)
    with socket.create_connection((address.hostname, address.port), 5) as connection, connection.makefile() as lines:
        assert '"host":"127.0.0.1"' in lines.readline()
        connection.sendall(b"CONNECT {}\r\nPING\r\n")
        assert "Authorization Violation" in lines.readline()
