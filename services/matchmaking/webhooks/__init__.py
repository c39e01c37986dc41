"""Webhooks: notices posted to their owner's server, from a queue that any replica works through."""

from functools import partial

from landlord.runtime.operations import Webhooks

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
    service.handle(Webhooks.CREATE, handlers.create)
    service.handle(Webhooks.LIST, handlers.list_webhooks)
    service.handle(Webhooks.GET, handlers.get)
    service.handle(Webhooks.UPDATE, handlers.update)
    service.handle(Webhooks.DELETE, handlers.delete)
    service.handle(Webhooks.ROTATE_SECRET, handlers.rotate_secret)
    service.handle(Webhooks.SEND_TEST, handlers.send_test)
    service.handle(Webhooks.LIST_DELIVERIES, handlers.list_deliveries)
    service.handle(Webhooks.RESEND, handlers.resend)
    lobby.on_notice.append(courier.hear_notices)
    service.every(_BETWEEN_ROUNDS_S, courier.send_due)
    service.every(0, courier.stop_with_the_service)
    service.every(_FORGET_S, partial(outbox.forget_old, lobby.database))
    service.every(_REENCRYPT_S, partial(reencrypt_stored, lobby.database, cipher))
