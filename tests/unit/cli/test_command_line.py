"""What `landlord` does whatever the command: help, its version, completion, and a closed pipe."""

import gzip
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

LANDLORD = Path(sys.executable).with_name("landlord")
CLIENT_WHEEL = (sys.executable, "-c", "from landlord.plain_cli.main import main; main()")
EXPORT = Path(__file__).parents[2] / "operations/upgrades/releases/0.3.0/export.json.gz"
# Each of these takes longer to import than all that help needs.
HEAVY = {"asyncpg", "grpc", "google", "httpx", "litestar", "msgspec", "nats", "openpyxl", "openskill", "rattler"}


def run(*command, **variables):
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=True)


def test_help_imports_neither_the_server_nor_the_rules():
    done = run(LANDLORD, "--help", PYTHONPROFILEIMPORTTIME="1")
    modules = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "simulate" in done.stdout and "landlord.cli.commands" in modules
    assert {name.partition(".")[0] for name in modules} & HEAVY == set()
    others = modules - {"landlord.plain_cli", "landlord.plain_cli.closed_pipe"}
    assert {name.split(".")[1] for name in others if name.startswith("landlord.")} == {"cli"}


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    assert run(LANDLORD, "--version").stdout.strip() == project["version"]


def test_bash_completes_commands_and_options():
    script = f"""
        source <("{LANDLORD}" completion bash)
        offer() {{ COMP_WORDS=(landlord "$@") COMP_CWORD=$#; _landlord; echo "${{COMPREPLY[@]}}"; }}
        offer sim
        offer up --grp
        offer odds --board lon
    """
    assert run("bash", "-c", script).stdout.split() == ["simulate", "--grpc-port", "london"]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "command",
    [
        (LANDLORD, "verify", "game.json"),
        (LANDLORD, "completion", "bash"),
        (*CLIENT_WHEEL, "verify", "game.json", "--hash", "0" * 64),
    ],
)
def test_a_command_whose_reader_has_gone_ends_quietly_and_claims_no_success(command, unbuffered, tmp_path):
    (tmp_path / "game.json").write_bytes(gzip.decompress(EXPORT.read_bytes()))
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        variables = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        done = subprocess.run(command, cwd=tmp_path, env=variables, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (141, b"")
