"""Where a request has come from."""

from landlord.runtime.settings import Settings


class Addresses:
    def __init__(self, settings: Settings) -> None:
        self._proxies = settings.count("LANDLORD_PROXIES", 0)

    def of_client(self, peer: str | None, forwarded_for: str | None) -> str | None:
        """Each proxy adds to the end of `X-Forwarded-For`. Whatever stands before theirs is the client's own word."""
        if not self._proxies or not forwarded_for:
            return peer
        return forwarded_for.split(",")[-self._proxies :][0].strip()
