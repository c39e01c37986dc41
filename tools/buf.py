"""Run buf, which is fetched first if the machine has none: `python -m tools.buf lint proto`."""

import os
import sys

from landlord.cli.terminal import Terminal
from landlord.localstack.error import StackError
from landlord.localstack.programs import Need, locate

BUF = Need("buf", advice="Install buf 1.32 or later.", conda_spec="buf >=1.32")

if __name__ == "__main__":
    try:
        os.execv(locate(BUF, Terminal().progress).path, ["buf", *sys.argv[1:]])
    except StackError as error:
        sys.exit(str(error))
