"""Where the links that the gateway hands out point."""

import re
import socket

from landlord.runtime.settings import Settings

_HOST = re.compile(r"([A-Za-z0-9_.-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")
_EVERY_INTERFACE = ("0.0.0.0", "::")


class Links:
    def __init__(self, settings: Settings) -> None:
        self._public_url = settings.public_url
        own_host = socket.gethostname() if settings.host in _EVERY_INTERFACE else settings.host
        self._own_address = address(own_host, settings.port)

    def base_url(self, host: str | None) -> str:
        """A `Host` header ends up in pages and QR codes, so it is used only if it is a host and nothing more."""
        return self._public_url or f"http://{host if host and _HOST.fullmatch(host) else self._own_address}"


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
