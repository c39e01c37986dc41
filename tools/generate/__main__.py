"""Runs every generator: `python -m tools.generate`, or with `--check` to fail if any generated file is stale."""

import argparse
import fcntl
import sys
from collections.abc import Iterator
from pathlib import Path

from . import operations, output
from .contract import ContractError


def changes() -> Iterator[tuple[Path, bytes | None]]:
    """Each generated file by its path within the repository, or None for one to delete.

    Write each before asking for the next: the later generators import what the earlier ones give.
    """
    protos, package = output.ROOT / "proto", output.ROOT / output.PACKAGE
    contract, fresh = output.read_contract(protos), output.build(protos)
    tables = operations.files(contract)
    yield from ((output.PACKAGE / path, fresh.get(path)) for path in output.stale(package, fresh))
    yield from tables.items()

    from . import client, options_page, reference

    yield options_page.PAGE, options_page.page().encode()
    yield from reference.files().items()
    yield from client.files(contract).items()


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.generate", description="Generate code and docs from proto/.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if any file is stale")
    check = parser.parse_args().check

    # One run at a time, or a slow one could overwrite the output of a newer contract.
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for path, content in changes():
            target = output.ROOT / path
            if target.exists() and target.read_bytes() == content:
                continue
            if check:
                sys.exit(f"{path} is stale. Run `make generate`, and commit the result.")
            output.refresh(target, content)
            print("removed" if content is None else "wrote", path)


if __name__ == "__main__":
    try:
        main()
    except ContractError as error:
        sys.exit(str(error))
