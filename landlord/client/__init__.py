"""The Python SDK: `Client`, its asyncio counterpart `AsyncClient`, and `Bot`. The messages are in `landlord.v1`."""

from landlord.bot import Bot

from .asynchronous import AsyncClient
from .blocking import Client
from .errors import ApiError
from .protocol.live import Moment
from .protocol.replies import Unknown

__all__ = ["ApiError", "AsyncClient", "Bot", "Client", "Moment", "Unknown"]
