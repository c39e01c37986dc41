"""Parsing a list of NATS servers."""

import re
from urllib.parse import SplitResult, urlsplit

# Only a comma before a scheme separates two URLs. Any other may be in a password, or separate one URL's hosts.
_BETWEEN_URLS = re.compile(r",\s*(?=\w+://)")
_MALFORMED = "has a bad host or port. In a password, write / ? # [ ] as %2F %3F %23 %5B %5D"


def parse_servers(text: str) -> list[str]:
    """Split `nats://a,nats://b` or `nats://a,b` into one URL a server. One with no login inherits the last.

    Raises ValueError, with a message that goes after the variable's name and repeats nothing of its value.
    """
    servers, login = [], ""
    for url in _BETWEEN_URLS.split(text.strip()):
        if not url.lower().startswith(("nats://", "tls://")):
            raise ValueError("must be set to a URL that starts with nats:// or tls://, or several with commas between")
        try:
            parts = urlsplit(url)
            own_login, at, hosts = parts.netloc.rpartition("@")
            login = own_login + at or login
            servers += [_checked(parts._replace(netloc=login + host.strip())) for host in hosts.split(",")]
        except ValueError:
            raise ValueError(_MALFORMED) from None
    return servers


def _checked(server: SplitResult) -> str:
    if not server.hostname or server.port == 0 or server.path.strip("/") or server.query or server.fragment:
        raise ValueError
    return server.geturl()
