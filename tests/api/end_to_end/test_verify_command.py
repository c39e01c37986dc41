"""`landlord verify`, on a game that computers have played on the running system."""

import json
import time

import pytest

from landlord.cli.commands import app
from tests.support.clients import Player
from tests.support.rules.recordings import RECORDED


@pytest.fixture(scope="module")
def export(server):
    host = Player(server.url)
    seats = [{"bot": "easy", "name": "Zoë"}, {"bot": "normal"}, {"bot": "expert"}]
    game = host.write("/v1/games", {"preset": "racketeers", "rules": {"round_limit": 6}, "seats": seats})
    give_up_at_s = time.monotonic() + 120
    while host.game(game["id"])["status"] != "finished":
        assert time.monotonic() < give_up_at_s
        time.sleep(0.1)
    return host.get(f"/v1/games/{game['id']}/export").content, game["seed_hash"]


@pytest.fixture
def verify(tmp_path, capsys):
    def run(data, *options):
        if data is not None:
            (tmp_path / "game.json").write_bytes(data)
        with pytest.raises(SystemExit) as stopped:
            app(["verify", str(tmp_path / "game.json"), *options])
        return stopped.value.code, capsys.readouterr().out

    return run


def test_an_export_verifies_against_the_hash_shown_at_the_start(export, verify):
    data, published = export
    code, printed = verify(data, "--hash", published)
    assert (code, printed.split(":")[0]) == (0, "Verified")
    assert "Zoë" in printed

    verdict = json.loads(verify(data, "--json")[1])
    assert (verdict["verified"], verdict["seed_hash"]) == (True, published)
    assert verdict["ranks"] == [seat["rank"] for seat in json.loads(data)["game"]["seats"]]
    assert verify(data, "--hash", "0" * 64)[0] == 1


def test_a_changed_die_exits_with_1_and_is_named(export, verify):
    altered = json.loads(export[0])
    throw = [record for record in altered["events"] if record["event"]["type"] == "dice_thrown"][-1]
    throw["event"]["dice"][0] = throw["event"]["dice"][0] % 6 + 1
    code, printed = verify(json.dumps(altered).encode())
    assert code == 1
    assert f"Event {throw['seq']} does not follow: `dice`" in printed

    code, printed = verify(json.dumps(altered).encode(), "--json")
    assert (code, json.loads(printed)["fault"]["seq"]) == (1, throw["seq"])


def test_a_new_game_cannot_pass_for_an_old_one(export, verify):
    data, published = export
    verdict = json.loads(verify(data, "--json")[1])
    assert (verdict["revision"], verdict["earlier_moves"]) == (1, [])

    altered = json.loads(data)
    del altered["events"][0]["event"]["revision"]
    code, printed = verify(json.dumps(altered).encode(), "--hash", published)
    assert code == 1
    assert "its `revision` is 0, where the seed states 1" in printed


def test_the_moves_of_an_earlier_release_are_listed(verify):
    data = json.dumps(RECORDED["last_hotel_unauctioned"]["export"]).encode()
    text = "Seat 0 pays the bank $200 to build on Boardwalk."
    code, printed = verify(data)
    assert code == 0
    assert "decided by an earlier release" in printed
    assert f"Events 7 to 8: {text}" in printed
    assert json.loads(verify(data, "--json")[1])["earlier_moves"] == [{"first_seq": 7, "last_seq": 8, "text": text}]


def test_what_cannot_be_checked_gets_a_sentence(verify):
    assert "No such file" in verify(None)[0]
    assert "not an exported game" in verify(b"{}")[0]
    assert "64 hex digits" in verify(b"{}", "--hash", "abc")[0]
    assert "\x1b" not in verify(json.dumps({"code": "", "detail": "\x1b[2J"}).encode())[0]
