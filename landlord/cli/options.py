"""The option type and the exit status that several commands share."""

from typing import Annotated

from cyclopts import Parameter

Flag = Annotated[bool, Parameter(negative=())]
"""A switch with no `--no-` form."""

INTERRUPTED = 130
"""The exit status after Ctrl-C."""
