"""Writes docs/reference/: the API reference, from the OpenAPI document and the catalogue of errors."""

from pathlib import Path

from landlord import errors
from landlord.gateway.handlers import ENDPOINTS
from landlord.gateway.openapi.document import document
from landlord.gateway.openapi.error_responses import UnknownCodeError, error_codes

from ..contract import ContractError
from ..markdown import page
from . import pages

FOLDER = Path("docs/reference")


def files() -> dict[Path, bytes]:
    """The pages, by path within the repository. Raises `ContractError` if an rpc names a code that does not exist."""
    try:
        codes = error_codes(ENDPOINTS, errors.all_entries())
    except UnknownCodeError as error:
        raise ContractError(str(error)) from None
    described = document()
    return {
        FOLDER / "operations.md": page(pages.operations(described, codes)).encode(),
        FOLDER / "events.md": page(pages.events(described)).encode(),
        FOLDER / "errors.md": page(pages.errors(errors.all_entries(), codes)).encode(),
    }
