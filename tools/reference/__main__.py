"""The reference's command line."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from landlord.gateway.rest.openapi import document
from landlord.gateway.rest.refusals import CODES_FILE, Codes
from landlord.gateway.table import ENDPOINTS

from . import pages
from .codes import ROOT, find_sites
from .markdown import page
from .placing import UnknownCodeError, place

FOLDER = ROOT / "docs/reference"


def files() -> Iterator[tuple[Path, str]]:
    sites = find_sites()
    codes = place(ENDPOINTS, sites)
    # First, since the document is made with it.
    yield CODES_FILE, _as_json(codes)
    described = document()
    yield FOLDER / "operations.md", page(pages.operations(described, codes))
    yield FOLDER / "events.md", page(pages.events(described))
    yield FOLDER / "errors.md", page(pages.errors(sites, codes))


def _as_json(codes: Codes) -> str:
    """An operation to a line, so that a change to one is a change to one line."""
    lines = ",\n".join(f"  {json.dumps(rpc)}: {json.dumps(own)}" for rpc, own in codes.operations.items())
    return f'{{"common": {json.dumps(codes.common)},\n "operations": {{\n{lines}\n}}}}\n'


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.reference", description="Write the API reference.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if any file is stale")
    check = parser.parse_args().check
    for path, text in files():
        if not check:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.relative_to(ROOT)} is stale. Run `make generate`, and commit the result.")


if __name__ == "__main__":
    try:
        main()
    except UnknownCodeError as error:
        sys.exit(str(error))
