import io
import json
import stat
from uuid import uuid4

import pytest

from landlord.cli.tournament import session
from landlord.localstack.ports import free_port
from tests.api.client.terminal import attempt, run


@pytest.fixture
def cup(newcomer):
    run("tournament login --name Host")
    return as_json("create Cup --offline --final 2")["id"]


def as_json(line):
    return json.loads(run(f"tournament {line} --json"))


def refusal(*words):
    ran = attempt("tournament", *words)
    assert ran.output == "" and "\n" not in ran.error
    return ran.error


def test_a_newcomer_is_told_how_to_get_a_token(newcomer):
    assert "login --name" in refusal("create", "Cup")


def test_a_guest_is_kept_privately_and_not_dropped_by_accident(newcomer, cup):
    assert stat.S_IMODE((newcomer / "config/landlord/logins.json").stat().st_mode) == 0o600
    assert "--replace" in refusal("login", "--name", "Other")
    assert as_json("whoami")["name"] == "Host"
    assert as_json("login --name Other --replace")["name"] == as_json("whoami")["name"] == "Other"


def test_an_account_takes_the_guests_tournaments_to_another_machine(newcomer, cup, monkeypatch):
    username = f"u{uuid4().hex[:20]}"
    monkeypatch.setattr("sys.stdin", io.StringIO("a long walk to the station\n" * 2))
    run(f"tournament login --new --username {username}")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(newcomer / "elsewhere"))
    run(f"tournament login --username {username}")
    monkeypatch.delenv("LANDLORD_URL")
    assert as_json("set cup --name Renamed")["id"] == cup


def test_a_saved_token_goes_to_no_other_server(server, cup):
    assert "not logged in" in refusal("whoami", "--url", server.url.replace("127.0.0.1", "localhost"))


def test_a_server_that_is_not_there_is_one_line(newcomer, monkeypatch):
    monkeypatch.setattr(session, "RETRY_S", 0)
    assert refusal("show", "x", "--url", f"http://127.0.0.1:{free_port()}").startswith("Cannot reach http://127.0.0.1")


def test_set_keeps_what_it_is_not_told_to_change(cup):
    before = as_json("set Cup --points 5,3,1,0 --rule round_limit=9 --max-entrants 8 --break 10m")["settings"]
    after = as_json("set Cup --rounds 5 --rule cards=false --max-entrants none")["settings"]
    before["stages"][0]["rounds"], before["rules"]["cards"], before["max_entrants"] = 5, False, None
    assert after == before
    assert (after["break_s"], after["rules"]["round_limit"], after["offline"]) == (600, 9, True)
    assert [stage["entrants"] for stage in as_json("set Cup --final 4")["settings"]["stages"]] == [None, 4]
    assert len(as_json("set Cup --final 0 --format knockout")["settings"]["stages"]) == 1


def test_names_are_text_and_come_before_numbers(cup):
    run("tournament add Cup '[bold red]Ada[/]' :smile: 1 =1+1")
    listing = run("tournament entrants Cup")
    assert "[bold red]Ada[/]" in listing and ":smile:" in listing
    assert as_json("withdraw Cup 1")["name"] == "1"
    assert as_json("disqualify Cup '#1' --reason Why")["name"] == "[bold red]Ada[/]"
    assert as_json("reinstate Cup '[BOLD red]ada[/]'")["status"] == "entered"
    assert "'=1+1" in run("tournament export Cup entrants")


def test_a_roster_is_entered_whole_or_not_at_all(newcomer, cup):
    (newcomer / "twice.csv").write_text("name\nAda\nBob\nada\n")
    assert "Row 4" in refusal("import", "Cup", "twice.csv")
    assert "Row 4" in refusal("create", "Other", "--roster", "twice.csv")
    assert [each["name"] for each in as_json("list")["tournaments"]] == ["Cup"]
    (newcomer / "czech.csv").write_bytes("name\nJiří\nŽofie\n".encode("cp1250"))
    run("tournament import Cup czech.csv --encoding cp1250")
    assert [each["name"] for each in as_json("entrants Cup")["entrants"]] == ["Jiří", "Žofie"]


def test_a_co_host_works_the_desk_by_the_tournaments_link(cup, ada):
    assert "consent_needed" in refusal("cohost", "Cup", ada.get_me().id)
    run(f"tournament consent {as_json('show Cup')['host']} --token {ada.token}")
    link = as_json(f"cohost Cup {ada.get_me().id}")["url"]
    run(f"tournament add {link} Ada Bob --token {ada.token}")
    assert len(as_json(f"check-in Cup --all --token {ada.token}")["entrants"]) == 2
    run(f"tournament cohost Cup {ada.get_me().id} --remove")
    assert "not_a_host" in refusal("start", link, "--token", ada.token)


def test_a_result_by_hand_is_reported_as_one(cup):
    for line in ("add Cup Ada Bob Cy", "start Cup", "result Cup 1 Cy Bob Ada", "finish Cup --reason Late"):
        run(f"tournament {line}")
    assert [line["name"] for line in as_json("standings Cup")["standings"]] == ["Cy", "Bob", "Ada"]
    assert "Round 1, table 1: entered" in run("tournament verify Cup")


def test_a_name_that_two_tournaments_share_is_not_guessed_at(cup):
    second = as_json("create cup")["id"]
    assert cup in refusal("show", "Cup")
    run(f"tournament cancel {second}")
    assert as_json("show Cup")["id"] == cup


def test_mistakes_are_named(newcomer, cup):
    assert "no round has started" in refusal("pause", "Cup", "1")
    run("tournament add Cup Ada Bob")
    run("tournament start Cup")
    for words, cause in [
        (["show", "Cop"], "'Cop' is not a tournament's id"),
        (["show", "\x1b[2J\udcff"], r"\x1b[2J"),
        (["withdraw", "Cup", "Adda"], "Did you mean 'Ada'?"),
        (["add", "Cup", "\udcff"], "not valid Unicode"),
        (["pause", "Cup", "9"], "Round 1 has no table 9"),
        (["add-time", "Cup", "1", "5"], "such as 90s"),
        (["result", "Cup", "1", "Ada", "Ada"], "Name each of these once"),
        (["result", "Cup", "1", "Ada", "Bob", "--worths", "1,2,3"], "needs 2 numbers"),
        (["start", "Cup"], "round_in_play"),
        (["verify", "Cup"], "not_finished"),
        (["import", "Cup", "missing.csv"], "missing.csv: No such file"),
        (["export", "Cup", "-o", "no/folder.csv"], "No such file"),
        (["set", "Cup", "--rule", "round_limt=3"], "Did you mean 'round_limit'?"),
        (["set", "Cup", "--schedule", "soon"], "'soon' is not a time"),
        (["create", "Big", "--table-size", "9" * 30], "malformed"),
        (["create", "Odd", "--stage", "swiss,tables=3"], "tables"),
        (["whoami", "--token", "forged"], "bad_token"),
    ]:
        assert cause in refusal(*words)
