"""The guides and the example, run as they are written."""

import csv
import json
import re
import runpy
from pathlib import Path

from tests.api.client.terminal import attempt, run

ROOT = Path(__file__).parents[3]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_example_bot_is_short_and_plays_online_and_in_memory(newcomer, monkeypatch, capsys):
    example = ROOT / "examples/bot.py"
    assert len(example.read_text().splitlines()) < 30
    runpy.run_path(str(example), run_name="__main__")
    assert re.search(r"Builder came in at [12], worth", capsys.readouterr().out)

    monkeypatch.syspath_prepend(ROOT)
    report = json.loads(run("simulate --games 2 --jobs 1 --bots examples.bot:Builder,easy --max-turns 200 --json"))
    assert report["games"] == 2 and report["commands"] > 100


def test_the_sdk_guide(newcomer, monkeypatch, capsys):
    examples = blocks("sdk.md", "python")
    (newcomer / "mybot.py").write_text(examples[0])
    monkeypatch.syspath_prepend(newcomer)
    printed = []
    for example in examples:
        exec(example, {"__name__": "__main__"})
        printed.append(capsys.readouterr().out)
    expected = [r"My rank: [12]", r"\[[12], [12]\]", r"\n1 \w", r"buyer-bot", r"404 ", r"\[\d+, \d+\]"]
    for pattern, output in zip(expected, printed, strict=True):
        assert re.search(pattern, output), output
    simulated = run(blocks("sdk.md", "sh")[0] + " --jobs 1")
    assert "4 of 4 games finished" in simulated and "mybot:Buyer" in simulated


def test_the_hosts_guide(newcomer):
    (newcomer / "players.csv").write_text(blocks("hosting.md", "csv")[0])
    said = {}
    for line in "".join(blocks("hosting.md", "sh")).splitlines():
        said[line.removeprefix("landlord tournament ")] = run(line)

    with (newcomer / "links.csv").open(encoding="utf-8-sig") as file:
        links = {row["name"]: row["join_url"] for row in csv.DictReader(file)}
    assert said['links "Winter Open" Ada'].split() == ["Ada", links["Ada"]]
    assert "preset tournament, round_limit=30" in said['show "Winter Open"']
    assert "Watch table 2: http" in said['start "Winter Open"']
    assert links["Bob"] not in said['reset-link "Winter Open" Bob']
    assert re.search(r"Eve.*Gave her deeds away", said['log "Winter Open"'])
    assert re.search(r"Ada +2\.5 .*\n1 +Chloé +2\.5 .*\n3 +Bob +1 ", said['standings "Kitchen Cup"'])

    digest = said['certify "Winter Open"'].split()[-1]
    verified = said["verify --from winter-open"]
    assert verified == said['verify "Winter Open" --save winter-open']
    assert verified.startswith("Verified") and "rules: 5." in verified and digest in verified
    assert_forgeries_fail(newcomer / "winter-open", digest)

    table = (ROOT / "docs/hosting.md").read_text().partition("| For |")[2].partition("\n\n")[0]
    for options in re.findall(r"`(--.*?)`", table):
        assert "registering" in run(f"tournament create Other {options}")


def assert_forgeries_fail(folder, digest):
    result = json.loads((folder / "result.json").read_text())
    game = f"games/{result['tables'][0]['game_id']}.json"

    def fault_with(file, forge):
        honest = (folder / file).read_text()
        forge(forged := json.loads(honest))
        (folder / file).write_text(json.dumps(forged))
        ran = attempt("tournament", "verify", "--from", str(folder), "--digest", digest)
        (folder / file).write_text(honest)
        assert ran.error == "1" and ran.output.startswith("Not verified")
        return ran.output

    assert "Round 1, table 1: Event" in fault_with(game, lambda export: export["events"].pop(1))
    assert "hash was published" in fault_with("result.json", lambda r: r["tables"][0].update(seed_hash="0" * 64))
    assert "not those of its game" in fault_with("result.json", lambda r: r["tables"][1]["seats"][0].update(worth=7))
    assert "from the tables" in fault_with("result.json", lambda r: r["standings"][0].update(points=99))
    assert "from the tables" in fault_with("result.json", lambda r: r["standings"][1].update(rank=7))
    assert "from the tables" in fault_with("result.json", lambda r: r["standings"].pop(0))
    assert "of its ranks" in fault_with("result.json", lambda r: r["tables"][0]["seats"][0].update(points=99))
    assert "cannot be scored" in fault_with("result.json", lambda r: r["tables"][0].update(stage=9))
    assert "that were certified" in fault_with("result.json", lambda r: r["standings"].reverse())
    assert "digest that you gave" in fault_with("result.json", lambda r: r["tournament"].update(id="x", digest=None))
