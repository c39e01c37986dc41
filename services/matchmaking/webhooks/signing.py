"""Secrets and signatures, as version 1 of the Standard Webhooks specification has them."""

import base64
import hmac
import secrets
from collections.abc import Sequence
from datetime import datetime

PREFIX = "whsec_"


def new_secret() -> str:
    """Generate a signing secret."""
    return PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()


def signed_headers(delivery_id: str, body: str, at: datetime, signing_secrets: Sequence[str]) -> dict[str, str]:
    """Return a delivery's `webhook-*` headers, with one signature for each secret."""
    timestamp = str(int(at.timestamp()))
    content = f"{delivery_id}.{timestamp}.{body}".encode()
    keys = (base64.b64decode(secret.removeprefix(PREFIX)) for secret in signing_secrets)
    signatures = (f"v1,{base64.b64encode(hmac.digest(key, content, 'sha256')).decode()}" for key in keys)
    return {"webhook-id": delivery_id, "webhook-timestamp": timestamp, "webhook-signature": " ".join(signatures)}
