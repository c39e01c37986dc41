"""The manual's script for checking the dice, run on games that the server has played."""

import json
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from tests.support.clients import Json, Player, moves

MANUAL = Path(__file__).parents[3] / "docs/rules.md"


def short_game(host: Player, preset: str, **rules: object) -> Json:
    game_id = host.create_game(preset=preset, rules=rules)["id"]
    if list(islice(moves(game_id, host), 100))[-1]["waiting"]:
        host.send(game_id, None, "end_game")
    return host.read(f"/v1/games/{game_id}/export")


def check_dice(reader: Player, export: Json, folder: Path) -> subprocess.CompletedProcess[str]:
    (script,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    (folder / "game.json").write_text(json.dumps(export))
    (folder / "board.json").write_bytes(reader.get(f"/v1/games/{export['game']['id']}/board").content)
    command = [sys.executable, "-c", script, "game.json", "board.json"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(("preset", "board"), [("sore_losers", "orbit"), ("racketeers", "us"), ("classic", "village")])
def test_the_script_passes_an_honest_game(ada, tmp_path, preset, board):
    checked = check_dice(ada, short_game(ada, preset, board=board, dealt_deeds=2, speed_die="official"), tmp_path)
    assert checked.stdout == "Every throw follows from the seed.\n", checked.stderr


def test_the_script_names_a_throw_that_was_changed(ada, tmp_path):
    export = short_game(ada, "classic")
    *_, last = (record for record in export["events"] if record["event"]["type"] == "dice_thrown")
    last["event"]["dice"][0] = last["event"]["dice"][0] % 6 + 1
    assert f"event {last['seq']} is false" in check_dice(ada, export, tmp_path).stderr
