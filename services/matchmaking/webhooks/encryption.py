"""Encrypting webhooks' secrets at rest, under keys derived from `LANDLORD_SECRET` and `LANDLORD_OLD_SECRETS`."""

import base64

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from landlord import v1
from landlord.runtime.bus.messages import encode
from landlord.runtime.db.pool import Database

from ..idempotency.store import read_replies_with_secrets, replace_reply
from .signing import PREFIX
from .store.webhooks import read_stale_secrets, replace_secrets

_BATCH = 500


class SecretCipher:
    """Encrypts with Fernet. A stored secret starts with the id of its key, so that SQL can find the stale ones."""

    def __init__(self, secret: str, *old_secrets: str) -> None:
        self._keys = dict(map(_derive_key, (secret, *old_secrets)))
        self._current, *old = self._keys
        self.stale_prefixes = (PREFIX, *(f"{key_id}:" for key_id in old))
        """How a secret starts that is in clear, as releases up to 0.3.0 stored it, or is under an old key."""

    def encrypt(self, secret: str) -> str:
        """Encrypt a secret under the current key."""
        return f"{self._current}:{self._keys[self._current].encrypt(secret.encode()).decode()}"

    def decrypt(self, stored: str) -> str | None:
        """Decrypt a stored secret, or return None if its key has been dropped."""
        if stored.startswith(PREFIX):
            return stored
        key_id, _, token = stored.partition(":")
        try:
            return self._keys[key_id].decrypt(token).decode()
        except (KeyError, InvalidToken):
            return None

    def reencrypt(self, stored: str) -> str:
        """The secret under the current key, if it is stale and can be read."""
        secret = self.decrypt(stored) if stored.startswith(self.stale_prefixes) else None
        return self.encrypt(secret) if secret else stored


async def reencrypt_stored(database: Database, cipher: SecretCipher) -> None:
    """Bring every stored secret under the current key, so that old keys can be dropped."""
    await _reencrypt_webhooks(database, cipher)
    await _reencrypt_replies(database, cipher)


async def _reencrypt_webhooks(database: Database, cipher: SecretCipher) -> None:
    after = ""
    while rows := await read_stale_secrets(database, after, cipher.stale_prefixes, _BATCH):
        for webhook_id, secret, old_secret in rows:
            renewed = cipher.reencrypt(secret), old_secret and cipher.reencrypt(old_secret)
            await replace_secrets(database, webhook_id, secret, renewed)
        after = rows[-1]["id"]


async def _reencrypt_replies(database: Database, cipher: SecretCipher) -> None:
    after = b""
    while rows := await read_replies_with_secrets(database, after, _BATCH):
        for key_hash, stored in rows:
            reply = msgspec.msgpack.decode(stored, type=v1.WebhookWithSecret)
            if (secret := cipher.reencrypt(reply.secret)) != reply.secret:
                reply.secret = secret
                await replace_reply(database, key_hash, stored, encode(reply))
        after = rows[-1]["key_hash"]


def _derive_key(secret: str) -> tuple[str, Fernet]:
    """A key's id, and the key."""
    material = HKDF(SHA256(), length=36, salt=None, info=b"landlord webhook secrets").derive(secret.encode())
    return material[:4].hex(), Fernet(base64.urlsafe_b64encode(material[4:]))
