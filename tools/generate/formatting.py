"""Runs ruff on generated Python, to drop unused imports, sort the rest, and lay the code out."""

import subprocess
import sys
from pathlib import Path

from .output import ROOT

# Ruff would otherwise sort imports by which modules exist already, and a first run would differ from a second.
_FIRST_PARTY = "--config=lint.isort.known-first-party = ['landlord']"


def format_source(source: str, path: Path) -> bytes:
    """Format one module's source, with the settings for a file at `path`."""
    arguments = (f"--stdin-filename={path}", "-")
    tidied = _ruff("check", "--select=F401,I", "--fix-only", _FIRST_PARTY, *arguments, source=source.encode())
    return _ruff("format", *arguments, source=tidied)


def format_package(package: Path) -> None:
    """Format a package's files in place, and sort its `__all__`."""
    _ruff("check", "--select=F401,I,RUF022", "--fix-only", _FIRST_PARTY, str(package))
    _ruff("format", str(package))


def _ruff(*arguments: str, source: bytes | None = None) -> bytes:
    command = [sys.executable, "-m", "ruff", *arguments, "--quiet", "--no-cache", "--config=pyproject.toml"]
    return subprocess.run(command, cwd=ROOT, input=source, stdout=subprocess.PIPE, check=True).stdout
