"""The SSRF guard. A webhook's URL is a stranger's, and the server can reach places that the stranger cannot."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import httpx

from landlord import errors
from landlord.errors import ProblemError
from landlord.runtime.settings import Settings, SettingsError

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network
Resolver = Callable[[str], Awaitable[Sequence[str]]]

_SETTING = "LANDLORD_WEBHOOK_ALLOWED_NETWORKS"
# Outside this block are the forms that stand for an IPv4 address (mapped, compatible, NAT64), among others.
_GLOBAL_UNICAST = ip_network("2000::/3")
# `is_global` passes these, in some versions of Python or in all: protocol assignments, tunnels and documentation,
# and the one public address at which Azure serves its own machines.
_ALSO_REFUSED = [
    ip_network(each)
    for each in ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32", "2001::/23", "2002::/16", "3fff::/20")
]
# A look-up cannot be cancelled. In the event loop's few threads, slow ones would hold up everybody else's.
_LOOK_UPS = ThreadPoolExecutor(256, "webhook-dns")


def allowed_networks(settings: Settings) -> list[Network]:
    """Read the private networks that the operator allows. Raises `SettingsError`."""
    try:
        return [ip_network(each, strict=False) for each in settings.text(_SETTING).replace(",", " ").split()]
    except ValueError as error:
        raise SettingsError(f"{_SETTING} must list networks, such as 127.0.0.0/8,::1, but {error}.") from error


async def _look_up(host: str) -> list[str]:
    loop = asyncio.get_running_loop()
    found = await loop.run_in_executor(_LOOK_UPS, socket.getaddrinfo, host.encode(), None, 0, socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class SsrfGuard:
    """Lets webhooks reach only public addresses and the allowed networks."""

    def __init__(self, allowed: Sequence[Network] = (), resolve: Resolver = _look_up) -> None:
        self._allowed = allowed
        self._resolve = resolve

    def check_url(self, text: str) -> httpx.URL:
        """Parse a URL, and refuse what can be judged without DNS.

        A name is judged at each delivery, since it can change.
        """
        url = _parse(text)
        if (written := _written_addresses(url.raw_host.decode())) and not any(map(self._permits, written)):
            raise _private_target(url)
        return url

    async def addresses(self, url: httpx.URL) -> list[Address]:
        """Resolve a URL's host, and raise unless every address is allowed.

        Connect to these and to nothing else: a second look-up could give another answer.
        """
        host = url.raw_host.decode()
        if written := _written_addresses(host):
            found = [address for address in written if self._permits(address)]
        else:
            found = [ip_address(each) for each in dict.fromkeys(await self._resolve(host))]
        if not found or not all(map(self._permits, found)):
            raise _private_target(url)
        return found

    def _permits(self, address: Address) -> bool:
        return _is_public(address) or any(address in network for network in self._allowed)


def _is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address) and (address not in _GLOBAL_UNICAST or address.scope_id):
        return False
    return address.is_global and not address.is_multicast and not any(address in each for each in _ALSO_REFUSED)


def _written_addresses(host: str) -> list[Address]:
    """What a host stands for with no look-up: an address in any spelling (`127.1`, `0x7f000001`), or `localhost`."""
    host = host.removesuffix(".")
    if host.rpartition(".")[2] == "localhost":
        return [ip_address("127.0.0.1"), ip_address("::1")]
    with suppress(ValueError):
        return [ip_address(host)]
    with suppress(OSError):
        return [ip_address(socket.inet_aton(host))]
    return []


def _parse(text: str) -> httpx.URL:
    if not text.isprintable() or " " in text or "\\" in text:
        raise _bad_url("it has a space, a backslash or a control character")
    try:
        url = httpx.URL(text)
        host = url.host
    except (httpx.InvalidURL, ValueError) as error:
        raise _bad_url("its host or port is malformed") from error
    if url.scheme not in ("http", "https") or not host:
        raise _bad_url("it must start with https:// or http:// and a host")
    if url.userinfo:
        raise _bad_url("it has a user name or a password. Check the signature instead")
    if url.port is not None and not 0 < url.port < 65536:
        raise _bad_url("its port must be from 1 to 65535")
    return url


def _bad_url(reason: str) -> ProblemError:
    return errors.BAD_WEBHOOK_URL(reason=reason)


def _private_target(url: httpx.URL) -> ProblemError:
    """The address is not named: what a name stands for inside the operator's network is the operator's business."""
    return errors.PRIVATE_TARGET(host=url.host, setting=_SETTING)
