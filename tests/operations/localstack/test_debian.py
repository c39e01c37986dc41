"""Fetching Debian's packages, from an archive in a folder, on a machine whose own packages are half upgraded."""

import os
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from landlord.localstack import debian
from tests.support.repository import REPOSITORY

pytestmark = pytest.mark.skipif(not shutil.which("apt-get"), reason="only Debian and Ubuntu fetch with apt")


def stanza(name: str, version: int, depends: str = "") -> str:
    needs = f"Depends: {depends}\n" if depends else ""
    return f"Package: {name}\nVersion: {version}\nArchitecture: all\nMaintainer: Ada\nDescription: A test\n{needs}"


def publish(archive: Path, name: str, file: str, depends: str = "", content: str = "") -> None:
    tree, package = archive / name, archive / f"{name}.deb"
    for path, text in ((tree / "DEBIAN/control", stanza(name, 2, depends)), (tree / file, content)):
        path.parent.mkdir(mode=0o755, parents=True)
        path.write_text(text)
    subprocess.run(["dpkg-deb", "--build", tree, package], check=True, capture_output=True)
    data = package.read_bytes()
    with (archive / "Packages").open("a") as index:
        index.write(stanza(name, 2, depends))
        index.write(f"Filename: {package.name}\nSize: {len(data)}\nSHA256: {sha256(data).hexdigest()}\n\n")


@pytest.fixture
def archive(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The only source of a made-up machine, which `APT_CONFIG` puts in the place of this one."""
    archive, machine = tmp_path / "archive", tmp_path / "machine"
    for folder in (archive, machine / "etc/apt", machine / "var/lib/dpkg"):
        folder.mkdir(parents=True)
    (machine / "etc/apt/sources.list").write_text(f"deb [trusted=yes] copy:{archive} ./\n")
    installed = [
        ("unpacked", stanza("editor", 2, "libeditor (= 2)")),
        ("installed", stanza("libeditor", 1)),
        ("half-installed", stanza("libbeads", 2)),
        ("unpacked", stanza("python3-pip", 3)),
    ]
    status = machine / "var/lib/dpkg/status"
    status.write_text("".join(f"{package}Status: install ok {state}\n\n" for state, package in installed))
    (machine / "apt.conf").write_text(f'Dir "{machine}/";\nDir::State::status "{status}";\n')
    monkeypatch.setenv("APT_CONFIG", str(machine / "apt.conf"))
    return archive


def test_a_package_is_fetched_with_all_that_it_needs_but_the_c_library(archive: Path, tmp_path: Path) -> None:
    publish(archive, "abacus", "usr/sbin/abacus", depends="libbeads, libc6")
    publish(archive, "libbeads", "usr/lib/libbeads.so")
    publish(archive, "libc6", "usr/lib/libc.so.6")

    debian.fetch("abacus", tmp_path / "root")

    assert {path.name for path in (tmp_path / "root").glob("usr/*/*")} == {"abacus", "libbeads.so"}


def test_pip_is_fetched_for_a_python_that_has_none(archive: Path, tmp_path: Path) -> None:
    publish(archive, "python3-pip", "usr/lib/python3/dist-packages/pip/__main__.py")
    python = tmp_path / "bin/python3"
    python.parent.mkdir()
    python.write_text('#!/bin/sh\ntest -f "$PYTHONPATH/pip/__main__.py"\n')
    python.chmod(0o755)
    without_uv = [folder for folder in os.get_exec_path() if not Path(folder, "uv").exists()]
    environment = {**os.environ, "PATH": os.pathsep.join([str(python.parent), *without_uv])}

    command = ["sh", "tools/install-uv.sh", tmp_path / "uv"]
    done = subprocess.run(command, cwd=REPOSITORY, env=environment, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
