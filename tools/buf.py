"""Runs buf, the protobuf linter, fetching it first if the machine has none: `python -m tools.buf lint proto`."""

import os
import sys

from landlord.cli.terminal import Terminal
from landlord.localstack.error import StackError
from landlord.localstack.programs import Need, locate

BUF = Need("buf", advice="Install buf 1.32 or later.", conda_spec="buf >=1.32")


def main() -> None:
    """Exec buf with this program's arguments."""
    try:
        os.execv(locate(BUF, Terminal().progress).path, ["buf", *sys.argv[1:]])
    except StackError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
