"""`landlord admin status` when the database is in trouble."""

from tests.support.read_only import read_only
from tests.support.services.replicas import until


async def test_status_names_a_read_only_database_and_needs_no_url_of_its_own(system, operator, monkeypatch):
    monkeypatch.setenv("LANDLORD_DATABASE_URL", "postgresql:///games?channel_binding=require")
    async with read_only(system.environment["LANDLORD_DATABASE_URL"]):
        await until(lambda: "read-only" in (system.bus.registry.trouble("board") or ""))
        assert (await operator.json("status", status=1))["troubles"]["board"] == "The database is read-only."
