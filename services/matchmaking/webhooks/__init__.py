"""Webhooks."""

from ..lobby import Lobby


def install(lobby: Lobby) -> None:
    pass
