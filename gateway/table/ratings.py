"""The routes of ratings."""

from ..endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
