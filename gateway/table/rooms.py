"""The routes of rooms."""

from ..endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
