"""Installs the webhooks feature in a replica."""

from functools import partial

from ..context import Context
from .encryption import SecretCipher, reencrypt_stored
from .handlers import Handlers
from .sender import Sender
from .ssrf import SsrfGuard, allowed_networks
from .store import outbox
from .worker import DeliveryWorker

_BETWEEN_ROUNDS_S = 0.02
_PURGE_S = 10.0
# Not only at the start: while the secret is being changed, other replicas still write under the old one.
_REENCRYPT_S = 60.0


def install_webhooks(context: Context) -> None:
    """Register its handlers and start its background tasks."""
    service = context.service
    guard = SsrfGuard(allowed_networks(service.settings))
    cipher = SecretCipher(service.settings.secret, *service.settings.old_secrets)
    worker = DeliveryWorker(context.database, Sender(guard), cipher)
    service.add_handlers(Handlers(context, guard, worker, cipher))
    context.notice_listeners.append(worker.on_notices)
    service.every(_BETWEEN_ROUNDS_S, worker.send_due)
    service.every(0, worker.stop_with_the_service)
    service.every(_PURGE_S, partial(outbox.purge_old, context.database))
    service.every(_REENCRYPT_S, partial(reencrypt_stored, context.database, cipher))
