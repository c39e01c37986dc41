"""Builds the generated files aside, and brings `landlord/v1/` into line with them."""

import subprocess
import sys
import tempfile
from pathlib import Path

from . import converters, protoc, reader, structs, text
from .contract import Contract

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = Path("landlord/v1")

# Ruff would otherwise sort imports by which modules exist already, and a first run would differ from a second.
FIRST_PARTY = "--config=lint.isort.known-first-party = ['landlord']"


def read_contract(protos: Path) -> Contract:
    """Compile and read the `.proto` files. Raises `ContractError`."""
    with tempfile.TemporaryDirectory() as scratch:
        return reader.read(protoc.describe(protos, Path(scratch)))


def formatted(source: str, path: Path) -> bytes:
    """Python source with its imports tidied and laid out by ruff, as for a file at `path`."""
    arguments = (f"--stdin-filename={path}", "-")
    tidied = _ruff("check", "--select=F401,I", "--fix-only", FIRST_PARTY, *arguments, source=source.encode())
    return _ruff("format", *arguments, source=tidied)


def build(protos: Path) -> dict[Path, bytes]:
    """Every generated file, by its path within the package."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        package = scratch / PACKAGE
        contract = read_contract(protos)
        for path, source in (structs.files(contract) | converters.files(contract)).items():
            (package / path).parent.mkdir(parents=True, exist_ok=True)
            (package / path).write_text(source, encoding="utf-8")
        _ruff("check", "--select=F401,I,RUF022", "--fix-only", FIRST_PARTY, str(package))
        _ruff("format", str(package))
        protoc.write_stubs(protos, contract, scratch)
        return {path.relative_to(package): path.read_bytes() for path in sorted(package.rglob("*.py*"))}


def stale(package: Path, fresh: dict[Path, bytes]) -> list[Path]:
    """The files that are missing, out of date, or left over from a `.proto` file that is gone."""
    present = {path.relative_to(package): path.read_bytes() for path in package.rglob("*.py*") if _is_generated(path)}
    return sorted(path for path in {*present, *fresh} if present.get(path) != fresh.get(path))


def refresh(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
        return
    # By renaming, so that a program that is starting never imports half a file.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)


def _is_generated(path: Path) -> bool:
    if path.suffix not in (".py", ".pyi"):
        return False
    return path.stem.endswith(("_pb2", "_pb2_grpc")) or path.read_bytes().startswith(text.MARK.encode())


def _ruff(*arguments: str, source: bytes | None = None) -> bytes:
    command = [sys.executable, "-m", "ruff", *arguments, "--quiet", "--no-cache", "--config=pyproject.toml"]
    return subprocess.run(command, cwd=ROOT, input=source, stdout=subprocess.PIPE, check=True).stdout
