"""The generator's command line."""

import argparse
import fcntl
import sys
from pathlib import Path

from . import output
from .contract import ContractError


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.generate", description="Generate landlord/v1 from proto/.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if any file is stale")
    check = parser.parse_args().check

    # One run at a time, or a slow one could overwrite the output of a newer contract.
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        fresh = output.build(output.ROOT / "proto")
        stale = output.stale(output.ROOT / output.PACKAGE, fresh)
        for path in stale:
            if not check:
                output.refresh(output.ROOT / output.PACKAGE / path, fresh.get(path))
            print("stale" if check else "wrote" if path in fresh else "removed", output.PACKAGE / path)

    if check and stale:
        print("Run `python -m tools.generate`, and commit the result.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ContractError as error:
        sys.exit(str(error))
