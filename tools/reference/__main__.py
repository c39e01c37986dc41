"""The reference's command line."""

from collections.abc import Iterator
from pathlib import Path

from landlord import errors
from landlord.gateway.rest.openapi import document
from landlord.gateway.rest.refusals import error_codes
from landlord.gateway.table import ENDPOINTS
from tools.writing import write_or_check

from . import pages
from .markdown import page

FOLDER = Path("docs/reference")


def files() -> Iterator[tuple[Path, bytes]]:
    codes, described = error_codes(ENDPOINTS, errors.all_entries()), document()
    yield FOLDER / "operations.md", page(pages.operations(described, codes)).encode()
    yield FOLDER / "events.md", page(pages.events(described)).encode()
    yield FOLDER / "errors.md", page(pages.errors(errors.all_entries(), codes)).encode()


if __name__ == "__main__":
    write_or_check("tools.reference", "Write the API reference.", files)
