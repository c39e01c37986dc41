"""`landlord simulate` and `landlord odds`, as they are typed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from landlord.cli.commands import app

ROOT = Path(__file__).parents[3]


def landlord(line):
    app(line.split(), result_action="return_value")


def test_the_manuals_agent_plays_and_any_number_of_jobs_gives_the_same_result(tmp_path):
    agent = re.search(r"```python\n(.*?)```", (ROOT / "docs/computer-players.md").read_text(), re.S)[1]
    (tmp_path / "miser.py").write_text(f"print('Loading.')\n{agent}")
    command = [Path(sys.executable).with_name("landlord"), "simulate", "--games", "5", "--seed", "7", "--json"]
    command += ["--bots", "miser:Miser,normal,expert", "--rotate", "--rule", "round_limit=6"]
    one, three = (
        subprocess.run([*command, "--jobs", jobs], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
        for jobs in "13"
    )
    report = json.loads(one)
    assert one == three
    assert (report["games"], report["finished"], report["turns"], sum(report["wins"])) == (5, 5, 90, 5)
    assert report["commands"] > 2 * report["turns"]


def test_simulate_says_which_rules_differ_and_who_won(capsys):
    landlord("simulate --games 2 --jobs 1 --preset quick --rule round_limit=2 --bots easy,expert --rotate")
    shown = capsys.readouterr()
    assert all(words in shown.out for words in ("2 of 2 games finished", "round_limit 2", "expert", "Seat"))
    assert shown.err == ""


def test_simulate_exits_with_the_cause_of_a_refusal():
    with pytest.raises(SystemExit, match="Did you mean 'classic'"):
        landlord("simulate --preset clasic")


def test_odds_prints_json_or_tables(capsys):
    landlord("odds --board london --jail long --json")
    assert json.loads(capsys.readouterr().out)["landing"][40] == pytest.approx(9.4312, abs=0.0001)
    landlord("odds")
    assert re.search(r"Illinois Avenue +3\.1858%", capsys.readouterr().out)
