"""Webhooks: notices posted to their owner's server, from a queue that any replica works through."""

from functools import partial

from landlord.runtime import operations

from ..context import Context
from . import outbox
from .encryption import SecretCipher, reencrypt_stored
from .handlers import Handlers
from .sender import Sender
from .ssrf import SsrfGuard, allowed_networks
from .worker import DeliveryWorker

_BETWEEN_ROUNDS_S = 0.02
_FORGET_S = 10.0
# Not only at the start: while the secret is being changed, other replicas still write under the old one.
_REENCRYPT_S = 60.0


def install(context: Context) -> None:
    service = context.service
    guard = SsrfGuard(allowed_networks(service.settings))
    cipher = SecretCipher(service.settings.secret, *service.settings.old_secrets)
    worker = DeliveryWorker(context.database, Sender(guard), cipher)
    handlers = Handlers(context, guard, worker, cipher)
    service.handle(operations.CREATE_WEBHOOK, handlers.create)
    service.handle(operations.LIST_WEBHOOKS, handlers.list_webhooks)
    service.handle(operations.GET_WEBHOOK, handlers.get)
    service.handle(operations.UPDATE_WEBHOOK, handlers.update)
    service.handle(operations.DELETE_WEBHOOK, handlers.delete)
    service.handle(operations.ROTATE_WEBHOOK_SECRET, handlers.rotate_secret)
    service.handle(operations.SEND_WEBHOOK_TEST, handlers.send_test)
    service.handle(operations.LIST_WEBHOOK_DELIVERIES, handlers.list_deliveries)
    service.handle(operations.RESEND_WEBHOOK_DELIVERY, handlers.resend)
    context.on_notice.append(worker.hear_notices)
    service.every(_BETWEEN_ROUNDS_S, worker.send_due)
    service.every(0, worker.stop_with_the_service)
    service.every(_FORGET_S, partial(outbox.purge_old, context.database))
    service.every(_REENCRYPT_S, partial(reencrypt_stored, context.database, cipher))
