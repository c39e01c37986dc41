"""The routes of queue."""

from ..endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
