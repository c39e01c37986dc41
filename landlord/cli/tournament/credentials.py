"""The tokens that `login` keeps, one for each server, in a file that only its owner can read."""

import os
import tempfile
from pathlib import Path

import msgspec

from .error import CommandError


class Logins(msgspec.Struct):
    """The contents of the credentials file: a token for each server's URL."""

    url: str | None = None
    """The server of the latest login."""
    tokens: dict[str, str] = {}


def logins_file() -> Path:
    """The path of the credentials file."""
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "landlord/logins.json"


def read_logins() -> Logins:
    """Read the saved logins, if any. Raises `CommandError` if the file is damaged."""
    try:
        return msgspec.json.decode(logins_file().read_bytes(), type=Logins)
    except FileNotFoundError:
        return Logins()
    except (msgspec.DecodeError, UnicodeError) as error:
        raise CommandError(f"{logins_file()} is damaged: {error}. Mend it, or remove it and log in again.") from None


def save_login(url: str, token: str) -> None:
    """Save a server's token, and make that server the default."""
    logins, path = read_logins(), logins_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    # A temporary file is private from the start, and renaming it cannot leave a guest with half a token.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(msgspec.json.encode(Logins(url, logins.tokens | {url: token})))
    Path(draft.name).replace(path)
