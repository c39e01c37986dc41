"""Runs protoc, for the contract's descriptors and for protoc's own Python stubs."""

import subprocess
import sys
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from .model import Contract, ContractError


def describe(protos: Path, scratch: Path) -> FileDescriptorSet:
    """Compile the descriptors, with comments, each file after those that it imports. Raises `ContractError`."""
    target = scratch / "contract.binpb"
    names = sorted(path.stem for path in protos.glob("landlord/v1/*.proto"))
    _run(protos, names, f"--descriptor_set_out={target}", "--include_imports", "--include_source_info")
    return FileDescriptorSet.FromString(target.read_bytes())


def write_stubs(protos: Path, contract: Contract, target: Path) -> None:
    """Write the `_pb2` and `_pb2_grpc` modules under `target`."""
    _run(protos, [module.name for module in contract.modules], f"--python_out={target}", f"--pyi_out={target}")
    if with_services := [module.name for module in contract.modules if module.has_services]:
        _run(protos, with_services, f"--grpc_python_out={target}")
    # protoc's code is not strictly typed, and mypy's settings cannot pick modules by the end of their names.
    for path in target.rglob("*_pb2*"):
        path.write_bytes(b"# mypy: ignore-errors\n" + path.read_bytes())


def _run(protos: Path, names: list[str], *flags: str) -> None:
    files = [f"landlord/v1/{name}.proto" for name in names]
    command = [sys.executable, "-m", "grpc_tools.protoc", "--proto_path=.", *flags, *files]
    result = subprocess.run(command, cwd=protos, capture_output=True, text=True)
    if result.returncode:
        raise ContractError(result.stderr.strip())
