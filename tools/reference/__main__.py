"""The reference's command line."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from landlord.gateway.rest.openapi import document
from landlord.gateway.rest.refusals import CODES_FILE, Codes
from landlord.gateway.table import ENDPOINTS
from tools.writing import write_or_check

from . import pages
from .codes import ROOT, find_sites
from .markdown import page
from .placing import UnknownCodeError, place

FOLDER = Path("docs/reference")


def files() -> Iterator[tuple[Path, bytes]]:
    sites = find_sites()
    codes = place(ENDPOINTS, sites)
    # First, since the document is made with it.
    yield CODES_FILE.resolve().relative_to(ROOT), _as_json(codes).encode()
    described = document()
    yield FOLDER / "operations.md", page(pages.operations(described, codes)).encode()
    yield FOLDER / "events.md", page(pages.events(described)).encode()
    yield FOLDER / "errors.md", page(pages.errors(sites, codes)).encode()


def _as_json(codes: Codes) -> str:
    """An operation to a line, so that a change to one is a change to one line."""
    lines = ",\n".join(f"  {json.dumps(rpc)}: {json.dumps(own)}" for rpc, own in codes.operations.items())
    return f'{{"common": {json.dumps(codes.common)},\n "operations": {{\n{lines}\n}}}}\n'


if __name__ == "__main__":
    try:
        write_or_check("tools.reference", "Write the API reference.", files)
    except UnknownCodeError as error:
        sys.exit(str(error))
