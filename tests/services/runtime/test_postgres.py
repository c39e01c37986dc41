"""Postgres as people have it. Each URL, pooler and database works, or stops a service with one line that says why."""

import asyncio
import secrets
import subprocess
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from landlord.localstack import postgres
from landlord.localstack.data_directory import claim
from landlord.localstack.ports import LOOPBACK, free_port
from landlord.localstack.supervisor import Supervisor
from landlord.runtime.db.pool import Database, DatabaseOutage
from landlord.runtime.service import Service
from landlord.runtime.settings import Settings, SettingsError
from tests.support.cable import Cable
from tests.support.pgbouncer import pgbouncer
from tests.support.read_only import read_only
from tests.support.services.replicas import MIGRATIONS, Replicas, until
from tests.support.up import Up

WRITE = "UPDATE migrations SET name = name"


@pytest.fixture
def url(environment: dict[str, str]) -> str:
    return environment["LANDLORD_DATABASE_URL"]


@pytest.fixture
async def owner(url: str) -> AsyncIterator[asyncpg.Connection]:
    connection = await asyncpg.connect(url)
    yield connection
    connection.terminate()


async def start(replicas: Replicas, url: str) -> Database:
    settings = Settings(replicas.environment | {"LANDLORD_DATABASE_URL": url})
    service = await replicas.enter_async_context(Service("ledger", settings))
    async with asyncio.timeout(10):
        return await service.open_database(MIGRATIONS)


async def refusal(replicas: Replicas, url: str) -> str:
    with pytest.raises(SettingsError) as raised:
        await start(replicas, url)
    (line,) = str(raised.value).splitlines()
    assert "LANDLORD_DATABASE_URL" in line
    assert urlsplit(url).password not in line
    return line


async def write_soon(database: Database) -> None:
    async with asyncio.timeout(6):
        while True:
            with suppress(DatabaseOutage):
                return await database.execute(WRITE)
            await asyncio.sleep(0.1)


def with_hosts(url: str, *ports: int) -> str:
    return url.replace(f"{LOOPBACK}:{urlsplit(url).port}", ",".join(f"{LOOPBACK}:{port}" for port in ports))


async def test_libpqs_harmless_parameters_work(replicas: Replicas, url: str) -> None:
    for query in (
        "connect_timeout=10&channel_binding=prefer",
        "connect_timeout=0&channel_binding=disable&gssencmode=disable&sslmode=disable",
        "keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=3&tcp_user_timeout=5000",
        "fallback_application_name=x&application_name=y&sslcompression=0&sslsni=1&load_balance_hosts=random",
        "target_session_attrs=read-write&client_encoding=LATIN1&sslcert=",
    ):
        assert await (await start(replicas, f"{url}?{query}")).fetchval("SELECT $1::text", "李") == "李"


async def test_options_reach_the_server_but_do_not_move_the_schema(replicas: Replicas, url: str) -> None:
    database = await start(replicas, f"{url}?options=-c%20work_mem%3D5MB%20-c%20search_path%3Dpublic")
    assert tuple(await database.fetchrow("SELECT current_setting('work_mem'), current_schema")) == ("5MB", "ledger")


async def test_what_cannot_be_honoured_is_named_and_never_dropped(replicas: Replicas, url: str) -> None:
    for query, cause in {
        "channel_binding=require": "channel_binding must be prefer or disable",
        "gssencmode=require": "gssencmode",
        "require_auth=scram-sha-256": "require_auth",
        "sslcertmode=require": "sslcertmode",
        "sslcrldir=/etc/crl": "sslcrldir",
        "requirepeer=postgres": "requirepeer",
        "target_session_attrs=standby": "target_session_attrs",
        "sslrootcert=system&sslmode=require": "needs sslmode=verify-full",
        "sslrootcert=/no/such/file&sslmode=verify-full": "sslrootcert cannot be read",
        "sslmode=require": "rejected SSL",
        "ssl=true": "rejected SSL",
        "requiressl=1": "rejected SSL",
        "sslrootcert=system": "rejected SSL",
        "sslmode=yes": "sslmode",
        "connect_timeout=soon": "connect_timeout",
        "conect_timeout=5": "conect_timeout",
        "sslmode": "name=value",
    }.items():
        assert cause in await refusal(replicas, f"{url}?{query}")


async def test_a_demand_in_libpqs_variables_is_not_dropped(replicas: Replicas, url: str, monkeypatch) -> None:
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert "PGCHANNELBINDING" in await refusal(replicas, url)


async def test_a_service_file_is_held_to_the_same_rules(
    replicas: Replicas, url: str, tmp_path: Path, monkeypatch
) -> None:
    (tmp_path / "services").write_text(
        f"[plain]\nhost={LOOPBACK}\nport={urlsplit(url).port}\nconnect_timeout=5\n[strict]\nchannel_binding=require\n"
    )
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    await start(replicas, f"{with_hosts(url)}?service=plain")
    assert "channel_binding" in await refusal(replicas, f"{url}?service=strict")
    assert "service other" in await refusal(replicas, f"{url}?service=other")


async def test_a_wrong_login_is_named_with_or_without_a_pooler(replicas: Replicas, url: str) -> None:
    with pgbouncer(url) as pooled:
        for each in url, pooled:
            assert "authentication failed" in await refusal(replicas, each.replace(urlsplit(url).password, "sesame"))
            assert "_misspelt" in await refusal(replicas, f"{each}_misspelt")


async def test_a_latin1_database_is_refused(replicas: Replicas, url: str, owner: asyncpg.Connection) -> None:
    await owner.execute(f"CREATE DATABASE {urlsplit(url).path[1:]}_latin ENCODING 'LATIN1' TEMPLATE template0")
    assert "encoding is LATIN1" in await refusal(replicas, f"{url}_latin")


async def test_a_role_needs_create_on_the_database_or_its_schema(
    replicas: Replicas, url: str, owner: asyncpg.Connection
) -> None:
    role = f"role_{secrets.token_hex(4)}"
    await owner.execute(f"CREATE ROLE {role} LOGIN PASSWORD '{urlsplit(url).password}'")
    humble = url.replace("//landlord:", f"//{role}:")
    assert "needs CREATE on the database" in await refusal(replicas, humble)
    await owner.execute("CREATE SCHEMA ledger")
    assert "needs USAGE and CREATE on the schema ledger" in await refusal(replicas, humble)
    await owner.execute(f"GRANT ALL ON SCHEMA ledger TO {role}; CREATE TABLE ledger.migrations (number integer)")
    assert "permission denied for table migrations" in await refusal(replicas, humble)
    await owner.execute("DROP TABLE ledger.migrations")
    await (await start(replicas, humble)).execute(WRITE)


@pytest.mark.parametrize(
    "ignored", ["", "search_path,lock_timeout,statement_timeout,idle_in_transaction_session_timeout"]
)
async def test_session_pooling_works(replicas: Replicas, url: str, owner: asyncpg.Connection, ignored: str) -> None:
    with pgbouncer(url, pool_mode="session", ignore_startup_parameters=ignored) as pooled:
        database = await start(replicas, pooled)
        assert await database.fetchval("SHOW lock_timeout") == "1s"
        schemas = await owner.fetch("SELECT schemaname FROM pg_tables WHERE tablename = 'migrations'")
        assert [row[0] for row in schemas] == ["ledger"]


@pytest.mark.parametrize(("mode", "round_robin"), [("transaction", "0"), ("transaction", "1"), ("statement", "0")])
async def test_other_pooling_is_refused_and_leaves_nothing_in_its_sessions(
    replicas: Replicas, url: str, mode: str, round_robin: str
) -> None:
    with pgbouncer(url, pool_mode=mode, server_round_robin=round_robin) as pooled:
        for line in await asyncio.gather(*(refusal(replicas, pooled) for _ in range(4))):
            assert "pool_mode = session" in line
        neighbour = await asyncpg.connect(pooled, statement_cache_size=0)
        assert await neighbour.fetchval("SELECT current_schema") == "public"
        neighbour.terminate()


async def test_a_pooler_does_not_prolong_a_read_only_spell(replicas: Replicas, url: str) -> None:
    with pgbouncer(url) as pooled:
        database = await start(replicas, pooled)
        async with read_only(url):
            for _ in range(5):
                with pytest.raises(DatabaseOutage):
                    await database.execute(WRITE)
                await asyncio.sleep(0.1)
        await write_soon(database)


async def test_a_session_that_turns_read_only_is_replaced(replicas: Replicas, url: str) -> None:
    database = await start(replicas, url)
    await database.execute("SET default_transaction_read_only = on")
    await write_soon(database)


async def test_hosts_that_are_down_or_silent_are_passed_over(replicas: Replicas, url: str) -> None:
    async with Cable(url) as first, Cable(url) as second:
        database = await start(replicas, with_hosts(url, free_port(), first.port, second.port))
        first.stall()
        await write_soon(database)
        await start(replicas, with_hosts(url, first.port, second.port))
        query = f"?host={LOOPBACK},{LOOPBACK}&port={first.port},{second.port}"
        await start(replicas, with_hosts(url) + query)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """For `localhost` and signed by itself, with its key in the same file."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=localhost")
    now, day = datetime.now(UTC), timedelta(days=1)
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    draft = draft.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
    pem, path = serialization.Encoding.PEM, tmp_path_factory.mktemp("tls") / "server.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(draft.sign(key, hashes.SHA256()).public_bytes(pem) + secret)
    return path


@pytest.fixture(scope="module")
def pair(tmp_path_factory: pytest.TempPathFactory, certificate: Path) -> Iterator[list[postgres.Postgres]]:
    """A primary and a standby, both with TLS."""
    one, other = tmp_path_factory.mktemp("primary"), tmp_path_factory.mktemp("standby")
    with claim(one) as data:
        primary, cluster = postgres.prepare(data), one / "postgres"
        # Made from a file that is there, so as to have its owner and its mode.
        subprocess.run(["cp", "-p", cluster / "PG_VERSION", cluster / "server.pem"], check=True)
        (cluster / "server.pem").write_bytes(certificate.read_bytes())
        (cluster / "postgresql.auto.conf").write_text("ssl=on\nssl_cert_file='server.pem'\nssl_key_file='server.pem'\n")
    subprocess.run(["cp", "-a", cluster, one / "secrets", other], check=True)
    (other / "postgres/standby.signal").touch()
    with claim(other) as data, Supervisor(print) as supervisor:
        supervisor.bring_up(servers := [primary, postgres.prepare(data)])
        yield servers


async def test_sslrootcert_system_trusts_what_the_system_trusts_and_checks_the_name(
    replicas: Replicas, pair: list[postgres.Postgres], certificate: Path, monkeypatch
) -> None:
    by_address = f"{pair[0].url}?sslrootcert=system"
    by_name = by_address.replace(LOOPBACK, "localhost")
    assert "certificate verify failed" in await refusal(replicas, by_name)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert "mismatch" in await refusal(replicas, by_address)
    database = await start(replicas, by_name)
    assert await database.fetchval("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


async def test_of_several_hosts_the_primary_is_used_and_after_a_failover_the_new_one(
    replicas: Replicas, pair: list[postgres.Postgres]
) -> None:
    primary, standby = pair
    database = await start(replicas, with_hosts(primary.url, standby.port, primary.port))
    assert await database.fetchval("SELECT inet_server_port()") == primary.port

    await asyncio.to_thread(primary.stop)
    await until(database.is_unavailable)
    with pytest.raises(DatabaseOutage, match="read-only"):
        await database.execute(WRITE)
    operator = await asyncpg.connect(standby.url)
    await operator.execute("SELECT pg_promote()")
    # It was copied before the migration, and has followed nothing since.
    await operator.execute("CREATE SCHEMA ledger; CREATE TABLE ledger.migrations (name text)")
    await operator.close()
    await write_soon(database)
    primary.start()
    await asyncio.to_thread(primary.wait_ready)


def test_landlord_up_stops_with_one_line(url: str, tmp_path: Path) -> None:
    with pgbouncer(url, pool_mode="transaction") as pooled:
        for wrong, cause in ((f"{url}?channel_binding=require", "channel_binding"), (pooled, "pool_mode")):
            with Up(tmp_path / "data", tmp_path / "output", LANDLORD_DATABASE_URL=wrong) as up:
                assert up.process.wait(30) == 1
            *progress, line = up.output.splitlines()
            assert cause in line
            assert all(each.startswith("Checking the database") for each in progress)
