"""The wheel, the lock, and an install that has no checkout to lean on."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from landlord.localstack.launch import Launch
from tests.support.clients import LOPSIDED, Player, play_out
from tests.support.processes import ambient_environment
from tests.support.up import wait_for

ROOT = Path(__file__).parents[3]
UV = Path(sys.executable).with_name("uv")
INSTALLED_AS = {
    "landlord": "landlord",
    "services": "landlord/services",
    "gateway": "landlord/gateway",
    "proto": "landlord/proto",
}
ENVIRONMENT = {name: value for name, value in ambient_environment().items() if not name.startswith("PYTHON")}


def run(*command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT | {"UV_SYSTEM_CERTS": "true"}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def borrow_bytecode(packages):
    """From the tests' own copies of the libraries. Python uses it only for a source of the same size and age."""
    ours = Path(sysconfig.get_path("purelib"))
    for marker in list(packages.rglob("__init__.py")):
        cache = marker.with_name("__pycache__")
        if (compiled := ours / cache.relative_to(packages)).is_dir() and not cache.exists():
            shutil.copytree(compiled, cache, copy_function=shutil.copyfile)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What goes into the package, as it stands, committed to a repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    for folder in INSTALLED_AS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    for name in ("services/casino/main.py", "services/casino/migrations/001_chips.sql", "gateway/web/v1.2/dice.svg"):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).touch()
    git = ("git", "-c", "user.name=Ada", "-c", "user.email=ada@example.org", "-c", "commit.gpgsign=false")
    for command in ("init", "add .", "commit --message Landlord"):
        run(*git, *command.split(), cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository):
    run(sys.executable, "-c", "from setuptools.build_meta import build_wheel; build_wheel('dist')", cwd=repository)
    return next(repository.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Both installs go into one environment in turn, so that its other packages are installed only once."""
    folder = tmp_path_factory.mktemp("home")
    run(UV, "venv", "--python", sys.executable, folder / "venv", cwd=folder)
    return folder


def test_a_wheel_holds_every_file_though_nobody_listed_it(repository, wheel):
    expected = {
        f"{package}/{file.relative_to(repository / folder)}"
        for folder, package in INSTALLED_AS.items()
        for file in (repository / folder).rglob("[!.]*")
        if file.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected
    assert {".proto", ".toml", ".sql", ".js", ".css", ".html"} <= {Path(name).suffix for name in expected}


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_serves_a_whole_game_and_the_page(source, repository, wheel, home):
    requirement = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    locked = ("--constraints", ROOT / "requirements.lock", "--build-constraints", ROOT / "requirements.lock")
    run(UV, "pip", "install", "--python", "venv", "--reinstall-package", "landlord", *locked, requirement, cwd=home)
    (origin,) = home.glob("venv/lib/*/site-packages/landlord-*/direct_url.json")
    assert ("vcs_info" in origin.read_text()) == (source == "git")

    command = [home / "venv/bin/landlord", "up", "--port", "0", "--grpc-port", "0", "--data", home / "data"]
    borrow_bytecode(origin.parents[1])
    # Or each of the six services would compile the same modules at once.
    warm_up = "from importlib.metadata import *; [each.load() for each in entry_points(group='landlord.services')]"
    run(home / "venv/bin/python", "-c", warm_up, cwd=home)
    output = home / f"{source}.log"
    with output.open("wb") as file, Launch(command, ENVIRONMENT).spawn(file, cwd=home) as up:
        try:
            wait_for(lambda: "Logs" in output.read_text() or up.poll() is not None, timeout_s=300)
            assert up.poll() is None, output.read_text()
            ada = Player(re.search(r"REST\s+(\S+)", output.read_text())[1])

            game = play_out(ada.create_game(setup=LOPSIDED)["id"], ada)
            assert (game["status"], game["end_reason"]) == ("finished", "last_standing")
            assert ada.ledger(game["id"])["seq"] == game["seq"]

            page = ada.get("/")
            files = re.findall(r'(?:src|href)="(/?web/[^"]+)"', page.text)
            assert page.headers["content-type"].startswith("text/html") and files
            for path in (*files, "/docs", "/docs/swagger-ui-bundle.js", "/openapi.json"):
                assert ada.get(f"/{path.removeprefix('/')}").status_code == 200, path
        finally:
            up.terminate()
    assert up.returncode == 0


def test_the_lock_meets_every_requirement_and_names_no_address() -> None:
    lock = (ROOT / "requirements.lock").read_text()
    locked = dict(re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]

    for requirement in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        version = locked.get(canonicalize_name(requirement.name))
        assert version and version in requirement.specifier, f"{requirement} is not locked: run `make lock`"
    assert "/" not in lock
