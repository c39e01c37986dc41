"""Another commit of Landlord, installed in an environment of its own for `--against`."""

import compileall
import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from landlord.localstack import download_cache
from landlord.localstack.error import StackError
from landlord.localstack.launch import Launch

_RELEASE_OF_THE_TARGETS = "e451c07"
_REPOSITORY = Path(__file__).parents[2]


class Checkout(NamedTuple):
    """An installed commit: its short hash, and the interpreter that runs its services."""

    name: str
    python: Path

    @property
    def sets_targets(self) -> bool:
        """Whether it is 0.3.0, against which the targets are stated."""
        return self.name == _RELEASE_OF_THE_TARGETS


def install(revision: str) -> Checkout:
    """Install a commit with its own locked libraries, unless the cache has it. Raises `ValueError`."""
    try:
        commit = _git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").strip()
    except StackError:
        raise ValueError(
            f"--against needs a commit of the git repository in {_REPOSITORY}, not {revision!r}."
        ) from None
    # Both sides run on this interpreter, whose build alone can change their speed by a tenth.
    entry_name = f"{commit}-python{sys.version.split()[0]}"
    try:
        entry = download_cache.fill("commits", entry_name, lambda entry: _build(commit, entry))
    except StackError as error:
        raise ValueError(f"{revision} could not be installed. {error}") from None
    # That side is installed with its bytecode, so this one must not have to compile its source at each start.
    for package in ("landlord", "services", "gateway"):
        compileall.compile_dir(_REPOSITORY / package, quiet=2)
    return Checkout(commit[:7], entry / "venv/bin/python")


def _build(commit: str, entry: Path) -> None:
    uv = shutil.which("uv", path=os.pathsep.join([str(_REPOSITORY / ".uv/bin"), *os.get_exec_path()]))
    if uv is None:
        raise StackError("That takes uv, which `make bench` fetches.")
    print(f"Installing {commit[:7]} in {entry}...", file=sys.stderr)
    entry.mkdir()
    archive, source, venv = entry / "source.zip", entry / "source", entry / "venv"
    _git("archive", "--output", archive, commit)
    shutil.unpack_archive(archive, source)
    archive.unlink()
    environment = {"UV_SYSTEM_CERTS": "true", **os.environ}
    Launch([uv, "venv", "--python", sys.executable, venv], environment).run()
    locked = ["--constraints", "requirements.lock", "--build-constraints", "requirements.lock"]
    Launch([uv, "pip", "install", "--python", venv, "--compile-bytecode", *locked, "."], environment).run(cwd=source)


def _git(*arguments: str | Path) -> str:
    return Launch(["git", "-C", _REPOSITORY, *arguments]).run()
