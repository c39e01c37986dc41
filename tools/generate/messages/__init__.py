"""Writes landlord/v1/: the msgspec Structs, their protobuf converters, and protoc's own stubs."""

import tempfile
from pathlib import Path

from ..contract import Contract, protoc
from ..formatting import format_package
from ..output import ROOT
from ..python_source import HEADER
from . import converters, structs

PACKAGE = Path("landlord/v1")


def files(protos: Path, contract: Contract) -> dict[Path, bytes | None]:
    """The package's stale files, by path within the repository, with None for one to delete."""
    fresh = build(protos, contract)
    return {PACKAGE / path: fresh.get(path) for path in stale(ROOT / PACKAGE, fresh)}


def build(protos: Path, contract: Contract) -> dict[Path, bytes]:
    """Build the package in a temporary directory, and return every file by its path within the package."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        package = scratch / PACKAGE
        for path, source in (structs.sources(contract) | converters.sources(contract)).items():
            (package / path).parent.mkdir(parents=True, exist_ok=True)
            (package / path).write_text(source, encoding="utf-8")
        format_package(package)
        protoc.write_stubs(protos, contract, scratch)
        return {path.relative_to(package): path.read_bytes() for path in sorted(package.rglob("*.py*"))}


def stale(package: Path, fresh: dict[Path, bytes]) -> list[Path]:
    """The files that are missing, out of date, or left over from a `.proto` file that is gone."""
    present = {path.relative_to(package): path.read_bytes() for path in package.rglob("*.py*") if _is_generated(path)}
    return sorted(path for path in {*present, *fresh} if present.get(path) != fresh.get(path))


def _is_generated(path: Path) -> bool:
    if path.suffix not in (".py", ".pyi"):
        return False
    return path.stem.endswith(("_pb2", "_pb2_grpc")) or path.read_bytes().startswith(HEADER.encode())
