"""The command line. Run it after `tools.generate`, whose output the gateway's table imports."""

import sys

from tools.generate.contract import ContractError
from tools.writing import write_or_check

from . import sources

if __name__ == "__main__":
    try:
        write_or_check("tools.client_methods", f"Generate {sources.PACKAGE}.", lambda: sources.build().items())
    except ContractError as error:
        sys.exit(str(error))
