"""The command line. Run it after `tools.generate`, whose output the gateway's table imports."""

import argparse
import sys

from tools.generate import output
from tools.generate.contract import ContractError

from . import sources


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.client_methods", description=f"Generate {sources.PACKAGE}.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if any file is stale")
    check = parser.parse_args().check

    fresh = sources.build()
    stale = sources.stale(fresh)
    for path in stale:
        if not check:
            output.refresh(output.ROOT / path, fresh[path])
        print("stale" if check else "wrote", path)
    if check and stale:
        print("Run `make generate`, and commit the result.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ContractError as error:
        sys.exit(str(error))
