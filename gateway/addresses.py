"""Where a request has come from."""

import ipaddress
from functools import lru_cache

from landlord.runtime.settings import Settings

_LONGEST_ADDRESS = 64
_IPV6_PREFIX = 64


class Addresses:
    def __init__(self, settings: Settings) -> None:
        self._proxies = settings.count("LANDLORD_PROXIES", 0)

    def of_client(self, peer: str | None, forwarded_for: str | None) -> str | None:
        """Each proxy adds to the end of `X-Forwarded-For`. Whatever stands before theirs is the client's own word."""
        if self._proxies and forwarded_for:
            return _network(forwarded_for.split(",")[-self._proxies :][0].strip()[:_LONGEST_ADDRESS])
        return _network(peer) if peer else None

    def of_connection(self, peer: str | None) -> str | None:
        """A proxy's connections are everybody's."""
        return None if self._proxies else self.of_client(peer, None)


@lru_cache(4096)
def _network(address: str) -> str:
    """Some proxies add the client's port, and whoever has one IPv6 address has the rest of its /64."""
    if address.count(":") < 2:
        return address.partition(":")[0]
    try:
        parsed = ipaddress.IPv6Address(address.removeprefix("[").partition("]")[0])
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), _IPV6_PREFIX), strict=False))
