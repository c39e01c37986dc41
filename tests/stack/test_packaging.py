"""The wheel and the lock."""

import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

INSTALLED_AS = {"landlord": "landlord", "services": "landlord/services", "gateway": "landlord/gateway"}


def test_a_wheel_holds_every_file_though_nobody_listed_it(checkout: Path) -> None:
    for name in ("services/casino/main.py", "services/casino/migrations/001_chips.sql", "gateway/web/v1.2/dice.svg"):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).touch()
    expected = {
        f"{package}/{file.relative_to(checkout / folder)}"
        for folder, package in INSTALLED_AS.items()
        for file in (checkout / folder).rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts
    }

    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=checkout, check=True)

    with zipfile.ZipFile(next(checkout.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_lock_meets_every_requirement_and_names_no_address(checkout: Path) -> None:
    lock = (checkout / "requirements.lock").read_text()
    locked = dict(re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE))
    project = tomllib.loads((checkout / "pyproject.toml").read_text())["project"]

    for requirement in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        version = locked.get(canonicalize_name(requirement.name))
        assert version and version in requirement.specifier, f"{requirement} is not locked: run `make lock`"
    assert "/" not in lock
