"""Challenges: games that start once everybody in them has agreed."""

from landlord.runtime.operations import Challenges

from ..lobby import Lobby
from .handlers import Handlers
from .worker import Worker

_EXPIRE_S = 1.0
_FORGET_S = 60.0


def install(lobby: Lobby) -> None:
    service, handlers, worker = lobby.service, Handlers(lobby), Worker(lobby)
    service.handle(Challenges.CREATE, handlers.create)
    service.handle(Challenges.LIST, handlers.list)
    service.handle(Challenges.GET, handlers.get)
    service.handle(Challenges.ACCEPT, handlers.accept)
    service.handle(Challenges.DECLINE, handlers.decline)
    service.handle(Challenges.CANCEL, handlers.cancel)
    service.handle(Challenges.FIND_PLAYER, handlers.find_player)
    # First, so that `challenge_accepted` comes before the game's other notices.
    lobby.on_play.insert(0, worker.announce_starts)
    service.every(_EXPIRE_S, worker.expire)
    service.every(_FORGET_S, worker.forget_old)
