"""A NATS credentials file: a user's JWT, and the NKey seed with which it signs the server's challenge."""

import re
from base64 import b32decode, b64encode
from pathlib import Path

import nats.errors
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

_JWT_AND_SEED = re.compile(
    rb"BEGIN NATS USER JWT-+\s+([\w.-]+)\s.*BEGIN USER NKEY SEED-+\s+(SU[A-Z2-7]{56})\s", re.DOTALL
)


class CredentialsError(nats.errors.Error):
    """The file cannot be used. As one of nats-py's errors, it fails one attempt to reconnect and not all."""


class CredentialsFile:
    """A credentials file that is read for each connection, so that it can be replaced while a service runs.

    nats-py's own reader spins for ever on a file with no JWT, as one may be while it is being rewritten.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    def jwt(self) -> bytes:
        """Return the user's JWT. Raises `CredentialsError`."""
        return self._read()[1]

    def sign(self, nonce: str) -> bytes:
        """Sign the server's challenge with the NKey seed. Raises `CredentialsError`."""
        # Two bytes that say what kind of key it is, the key, and a checksum.
        seed = b32decode(self._read()[2] + b"======")[2:-2]
        return b64encode(Ed25519PrivateKey.from_private_bytes(seed).sign(nonce.encode()))

    def _read(self) -> re.Match[bytes]:
        # The path is not quoted, since the variable may have been given the file's content by mistake.
        try:
            found = _JWT_AND_SEED.search(self._path.read_bytes())
        except OSError as error:
            raise CredentialsError(f"Cannot read the file at LANDLORD_NATS_CREDENTIALS: {error.strerror}.") from None
        if not found:
            raise CredentialsError("The file at LANDLORD_NATS_CREDENTIALS must hold a user's JWT and NKey seed.")
        return found
