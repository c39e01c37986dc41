"""Finding the server, and what needs a whole one."""

import pytest

from landlord.cli.admin import connection
from landlord.localstack.data_directory import claim
from landlord.localstack.ports import free_port
from tests.support.api.people import eventually, refused, register, sign_in
from tests.support.api.transports import RestPlayer
from tests.support.clients import Client, Player


async def test_a_ban_shuts_an_account_out_until_it_is_lifted(server, operator):
    operator.use(server.environment)
    account = register(RestPlayer(server))

    assert (await operator.json("ban", account.username))["player"] == account.id
    eventually(lambda: Client(server.url, account.token).get("/v1/players/me").status_code == 401)
    assert refused(sign_in, account) == (403, "banned")

    assert "is not banned" in await operator.read("unban", account.id)
    assert sign_in(account)["player"]["id"] == account.id
    assert (await operator.json("ban", "nobody-at-all", status=1))["code"] == "no_such_player"


async def test_a_name_is_shown_as_text(server, operator):
    operator.use(server.environment)
    player = Player(server.url, "[red]\u202eAda")
    game = player.create_game([player, player])

    for shown in (await operator.read("inspect", game["id"]), await operator.read("ban", player.id)):
        assert "[red]\\u202eAda" in shown


async def test_the_data_of_a_running_up_leads_to_it_and_that_of_a_stopped_one_nowhere(server, operator, tmp_path):
    game = Player(server.url).create_game()
    with claim(tmp_path / "landlord") as data:
        data.note_bus(server.environment)
        assert "playing" in await operator.read("inspect", game["id"])

        operator.use({**server.environment, "LANDLORD_NAMESPACE": "another"})
        assert "playing" in await operator.read("inspect", game["id"], "--data", data.path)

    for path in (data.path, tmp_path / "missing", data.path / "up.lock"):
        assert "No `landlord up` is running on" in (await operator.run("status", "--data", path)).error


@pytest.mark.parametrize("fault", ["port", "password", "scheme"])
async def test_a_bus_that_cannot_be_reached_ends_the_command(fault, infrastructure, operator, monkeypatch):
    monkeypatch.setattr(connection, "CONNECT_S", 0.3)
    port = free_port() if fault == "port" else infrastructure.nats.port
    url = f"{'http' if fault == 'scheme' else 'nats'}://landlord:hunter2@127.0.0.1:{port}"
    operator.use({"LANDLORD_NATS_URL": url, "LANDLORD_NAMESPACE": "unused"})

    outcome = await operator.run("status")

    assert outcome.status == 1 and "NATS" in outcome.error
    assert "hunter2" not in outcome.output + outcome.error
