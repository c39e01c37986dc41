"""The routes of notices."""

from ..endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
