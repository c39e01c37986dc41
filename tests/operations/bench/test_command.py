"""`landlord bench`, at a hundredth of its size."""

import json
import subprocess
import sys

import pytest

from landlord.bench.run import Figure, Findings
from landlord.cli import bench_report
from landlord.cli.bench import bench
from landlord.localstack.ports import LOOPBACK, free_port

SHORT = ("--seconds", "0.3", "--connections", "2")


def run(*arguments, scale="0.01"):
    command = [sys.executable, "-m", "landlord", "bench", *arguments, *SHORT, "--scale", scale, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout, done.stderr
    return done.returncode, {each["scenario"]: each for each in json.loads(done.stdout)["scenarios"]}


def ran_to_its_end(findings):
    """On a busy machine a few moves may be refused, which is a finding like any other."""
    return not any(trouble.startswith("Cut short") for trouble in findings["troubles"])


def test_a_deployment_gets_every_scenario_that_needs_only_the_api(server):
    status, found = run("--url", server.url, "--grpc-url", f"http://{server.grpc_address}")
    assert list(found)[:3] == ["tables", "mature", "languages"]
    assert list(found)[3:] == ["socket", "rest", "grpc", "latency", "watchers", "crowd", "loading"]
    for name, findings in found.items():
        assert ran_to_its_end(findings), findings
        assert findings["figures"][0]["value"] > 0, name
    assert status == any(findings["troubles"] for findings in found.values())


def test_copies_of_games_can_be_read_and_each_programs_cost_is_reported():
    _, found = run("storage", scale="0.002")
    assert ran_to_its_end(found["storage"]), found
    assert found["storage"]["figures"][-1]["unit"] == "bytes"
    assert {"board", "gateway", "postgres", "nats", "client"} <= found["storage"]["cpu_us_per_move"].keys()
    assert found["storage"]["memory_mb"]["postgres"] > 0
    assert [amount > 0 for amount in found["storage"]["baselines"].values()] == [True] * 3


def test_a_scenario_that_fails_says_why_and_the_next_still_runs():
    status, found = run("socket", "rest", "--url", f"http://{LOOPBACK}:{free_port()}")
    assert [each["troubles"][0].split(":")[0] for each in found.values()] == ["Cut short by ConnectionRefusedError"] * 2
    assert status == 1


@pytest.mark.parametrize(
    ("scenario", "options", "complaint"),
    [
        ("sockets", {}, "no scenario called 'sockets'"),
        ("storage", {"url": "http://127.0.0.1:1"}, "without --url"),
        ("grpc", {"url": "http://127.0.0.1:1"}, "needs --grpc-url"),
        ("socket", {"url": "127.0.0.1:1"}, "is not a URL"),
        ("socket", {"url": "http://127.0.0.1:99999"}, "is not a URL"),
    ],
)
def test_what_cannot_be_run_is_refused_before_anything_starts(scenario, options, complaint):
    with pytest.raises(SystemExit, match=complaint):
        bench(scenario, **options)


def test_markdown_sets_each_figure_beside_its_target_and_command(capsys):
    bench_report.show_markdown([Findings("socket", [Figure("Commands", 2345.6, "/s", at_least=3500, met=False)])])
    assert "| Commands | 2,346/s | 3,500 or more: MISSED | `socket` |" in capsys.readouterr().out.splitlines()


def test_capacity_is_twice_the_cores_that_the_crowds_moves_would_fill(capsys):
    bench_report.show_markdown([Findings("crowd", cpu_us_per_move={"board": 510, "client": 100})])
    assert capsys.readouterr().out.splitlines()[-3:-1] == ["| 100,000 | 11 |", "| 1,000,000 | 102 |"]


def test_a_scenario_that_lacks_a_baseline_leaves_its_cell_empty(capsys):
    bench_report.show_markdown([Findings("socket", baselines={"A": 1, "B": 2}), Findings("rest", baselines={"B": 3})])
    assert "| `rest` |  | 3 |" in capsys.readouterr().out.splitlines()


def test_a_count_has_no_decimals_and_a_ratio_keeps_them(capsys):
    figures = [Figure("503s", 0.0, ""), Figure("404s", 12, ""), Figure("Ratio", 0.74, ""), Figure("Wait", 2.0, "s")]
    bench_report.show_markdown([Findings("round-start", figures)])
    rows = capsys.readouterr().out.splitlines()[4:8]
    assert [row.split(" | ")[1] for row in rows] == ["0", "12", "0.74", "2.00 s"]


def test_the_total_of_cpu_leaves_out_the_benchmarks_own_client(capsys):
    bench_report.show_markdown([Findings("tables", cpu_us_per_move={"board": 260, "client": 300, "gateway": 200})])
    assert "| `tables` | 260 | 300 | 200 | 460 |" in capsys.readouterr().out.splitlines()
