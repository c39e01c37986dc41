"""Finds a client's IP address, behind any trusted proxies."""

from landlord.runtime.ip_addresses import network_of
from landlord.runtime.settings import Settings

_MAX_ADDRESS_LENGTH = 64


class ClientIpResolver:
    """Works out the address that limits are counted against, trusting `LANDLORD_PROXIES` proxies."""

    def __init__(self, settings: Settings) -> None:
        self._proxies = settings.count("LANDLORD_PROXIES", 0)

    def of_client(self, peer: str | None, forwarded_for: str | None) -> str | None:
        """Return the address of the client that made a request.

        Each proxy appends to `X-Forwarded-For`. Any entry before theirs came from the client, and may be forged.
        """
        if self._proxies and forwarded_for:
            return network_of(forwarded_for.split(",")[-self._proxies :][0].strip()[:_MAX_ADDRESS_LENGTH])
        return network_of(peer) if peer else None

    def of_connection(self, peer: str | None) -> str | None:
        """Return a connection's address, or None behind a proxy, whose connections all clients share."""
        return None if self._proxies else self.of_client(peer, None)
