"""The routes of analysis."""

from ..endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
