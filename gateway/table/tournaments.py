"""The routes of tournaments."""

from ..endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
