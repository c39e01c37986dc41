"""Compiles and validates the `.proto` files, and reads them into the model that the generators work from."""

import tempfile
from pathlib import Path

from . import protoc, reader
from .model import Contract, ContractError

__all__ = ["Contract", "ContractError", "read_contract"]


def read_contract(protos: Path) -> Contract:
    """Compile and read the `.proto` files under `protos`. Raises `ContractError`."""
    with tempfile.TemporaryDirectory() as scratch:
        return reader.read(protoc.describe(protos, Path(scratch)))
