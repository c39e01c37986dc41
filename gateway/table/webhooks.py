"""The routes of webhooks."""

from ..endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
