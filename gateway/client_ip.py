"""Where a request has come from."""

from landlord.runtime.ip_addresses import network_of
from landlord.runtime.settings import Settings

_LONGEST_ADDRESS = 64


class Addresses:
    def __init__(self, settings: Settings) -> None:
        self._proxies = settings.count("LANDLORD_PROXIES", 0)

    def of_client(self, peer: str | None, forwarded_for: str | None) -> str | None:
        """Each proxy adds to the end of `X-Forwarded-For`. Whatever stands before theirs is the client's own word."""
        if self._proxies and forwarded_for:
            return network_of(forwarded_for.split(",")[-self._proxies :][0].strip()[:_LONGEST_ADDRESS])
        return network_of(peer) if peer else None

    def of_connection(self, peer: str | None) -> str | None:
        """A proxy's connections are everybody's."""
        return None if self._proxies else self.of_client(peer, None)
