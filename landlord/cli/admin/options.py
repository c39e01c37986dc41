"""The options that every `landlord admin` command takes."""

from dataclasses import dataclass
from pathlib import Path

from cyclopts import Parameter

from ..options import Flag


@Parameter(name="*")
@dataclass(frozen=True)
class Options:
    """Where the server is, and how to print the report."""

    data: Path | None = None
    """The data directory of a running `landlord up`, in place of LANDLORD_NATS_URL."""
    json: Flag = False
    """Print one JSON object."""
