"""Webhooks: notices posted to their owner's server, from a queue that any replica works through."""

from functools import partial

from landlord.runtime import operations

from ..lobby import Lobby
from . import outbox
from .courier import Courier
from .encryption import SecretCipher, reencrypt_stored
from .guard import Guard, allowed_networks
from .handlers import Handlers
from .posting import Poster

_BETWEEN_ROUNDS_S = 0.02
_FORGET_S = 10.0
# Not only at the start: while the secret is being changed, other replicas still write under the old one.
_REENCRYPT_S = 60.0


def install(lobby: Lobby) -> None:
    service = lobby.service
    guard = Guard(allowed_networks(service.settings))
    cipher = SecretCipher(service.settings.secret, *service.settings.old_secrets)
    courier = Courier(lobby.database, Poster(guard), cipher)
    handlers = Handlers(lobby, guard, courier, cipher)
    service.handle(operations.CREATE_WEBHOOK, handlers.create)
    service.handle(operations.LIST_WEBHOOKS, handlers.list_webhooks)
    service.handle(operations.GET_WEBHOOK, handlers.get)
    service.handle(operations.UPDATE_WEBHOOK, handlers.update)
    service.handle(operations.DELETE_WEBHOOK, handlers.delete)
    service.handle(operations.ROTATE_WEBHOOK_SECRET, handlers.rotate_secret)
    service.handle(operations.SEND_WEBHOOK_TEST, handlers.send_test)
    service.handle(operations.LIST_WEBHOOK_DELIVERIES, handlers.list_deliveries)
    service.handle(operations.RESEND_WEBHOOK_DELIVERY, handlers.resend)
    lobby.on_notice.append(courier.hear_notices)
    service.every(_BETWEEN_ROUNDS_S, courier.send_due)
    service.every(0, courier.stop_with_the_service)
    service.every(_FORGET_S, partial(outbox.forget_old, lobby.database))
    service.every(_REENCRYPT_S, partial(reencrypt_stored, lobby.database, cipher))
