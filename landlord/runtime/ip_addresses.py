"""Normalising client IP addresses, for rate limits and other counts by address."""

import ipaddress
from functools import lru_cache

_IPV6_PREFIX = 64


@lru_cache(4096)
def network_of(address: str) -> str:
    """Return an IPv4 address without its port, or an IPv6 address's /64.

    Some proxies add the client's port, and whoever has one IPv6 address has the rest of its /64.
    """
    if address.count(":") < 2:
        return address.partition(":")[0]
    try:
        parsed = ipaddress.IPv6Address(address.removeprefix("[").partition("]")[0])
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), _IPV6_PREFIX), strict=False))
